#include "core/corpus/records/json_records.h"

#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/corpus/records/fields.h"
#include "core/corpus/tidy.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tl {

namespace {

QStringList namesOf(const JsonRecord& record, const QString& field)
{
    const QJsonValue value = record.value(field);
    if (value.isString())
        return splitList(value.toString());
    const auto isText = [](const auto& item) { return item.isString(); };
    if (const QJsonArray items = value.toArray();
        !value.isUndefined() && !(value.isArray() && std::all_of(items.begin(), items.end(), isText)))
        throw record.error(Tr::tr("The field “%1” must hold a list of names.").arg(field));
    QStringList names = record.texts(field);
    for (QString& name : names)
        name = name.trimmed();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

/// A number where a name or a sentence belongs is a sign of a mixed-up file.
QString wordsOf(const JsonRecord& record, const QString& field)
{
    if (record.has(field) && !record.value(field).isString())
        throw record.error(Tr::tr("The field “%1” must hold text.").arg(field));
    return record.requiredText(field);
}

Function functionOf(const JsonRecord& record)
{
    return {wordsOf(record, u"name"_s).trimmed(), record.text(u"description"_s), parametersOf(record),
            record.text(u"signature"_s),          record.text(u"language"_s),    {record.file, record.line}};
}

Step stepOf(const JsonRecord& record, Warnings& warnings)
{
    const Location location{record.file, record.line};
    return {record.text(u"case"_s).trimmed(), wordsOf(record, u"step"_s),
            namesOf(record, u"functions"_s),  readRole(record.text(u"role"_s), location, warnings),
            record.text(u"code"_s),           location};
}

GlossaryEntry entryOf(const JsonRecord& record)
{
    return {QStringList{wordsOf(record, u"term"_s).trimmed()} + namesOf(record, u"synonyms"_s),
            {record.file, record.line}};
}

bool anyHas(const std::vector<JsonRecord>& records, const QString& field)
{
    return std::ranges::any_of(records, [&](const JsonRecord& record) { return record.has(field); });
}

SourceKind kindOf(const std::vector<JsonRecord>& records)
{
    // Steps without cases are the queries of `evaluate`, which must stay out of the history.
    if (anyHas(records, u"step"_s) || anyHas(records, u"case"_s))
        return anyHas(records, u"case"_s) ? SourceKind::History : SourceKind::Unknown;
    if (anyHas(records, u"name"_s))
        return SourceKind::Functions;
    return anyHas(records, u"term"_s) ? SourceKind::Glossary : SourceKind::Unknown;
}

/// Other programs' records have names too, so in a folder a name alone does not make a function.
bool isWantedInFolder(const std::vector<JsonRecord>& records, const CorpusFile& file)
{
    const SourceKind kind = kindOf(records);
    if (kind == SourceKind::Unknown || (file.settings.kind != SourceKind::Unknown && file.settings.kind != kind))
        return false;
    return kind != SourceKind::Functions || anyHas(records, u"description"_s) || anyHas(records, u"parameters"_s);
}

/// The whole lines of a long file's start that are objects. A short file gives none: reading all of it costs nothing.
std::vector<JsonRecord> recordsAtStart(const CorpusFile& file)
{
    std::vector<JsonRecord> records;
    for (const QStringView line : QStringView(file.text).tokenize(u'\n')) {
        if (const QJsonDocument json = QJsonDocument::fromJson(line.toUtf8());
            json.isObject() && file.start.size() == peekedBytes)
            records.push_back({json.object(), file.path});
    }
    return records;
}

Error unknownRecords(const std::vector<JsonRecord>& records)
{
    return records.front().error(
        anyHas(records, u"step"_s)
            ? Tr::tr("Steps without a “case” are queries, for `evaluate --queries`. To import them, add --as history.")
            : Tr::tr("These records are of no known kind. A function has a “name”; history has “case” and “step”."));
}

} // namespace

bool isJsonRecords(const CorpusFile& file)
{
    static const QRegularExpression opening(uR"(^\s*(\[\s*)?\{\s*")"_s);
    if (file.hasSuffix({"jsonl", "ndjson"}))
        return true;
    if (file.named)
        return file.hasSuffix({"json"}) || file.text.contains(opening);
    if (!file.hasSuffix({"json", "txt"}))
        return false;
    const QStringView text = QStringView(file.text).trimmed();
    const JsonRecord first{QJsonDocument::fromJson(text.left(text.indexOf('\n')).toUtf8()).object(), file.path};
    return first.has(u"step"_s) || (first.has(u"name"_s) && first.value(u"parameters"_s).isArray());
}

FileContent readJsonRecords(const CorpusFile& file)
{
    // A checkout may hold large logs. Their first records show that they are of no use.
    if (const std::vector<JsonRecord> start = file.named ? std::vector<JsonRecord>() : recordsAtStart(file);
        !start.empty() && !isWantedInFolder(start, file))
        return {};
    std::vector<JsonRecord> records;
    readJsonLines(file.path, file.settings.encoding, [&](const JsonRecord& record) {
        file.progress.check();
        records.push_back(record);
    });
    if (records.empty())
        return {.warnings = {Error(Tr::tr("The file is empty."), file.path)}};

    FileContent content{file.settings.kind == SourceKind::Unknown ? kindOf(records) : file.settings.kind};
    if (!file.named && !isWantedInFolder(records, file))
        return {};
    if (content.kind == SourceKind::Unknown)
        throw unknownRecords(records);
    for (const JsonRecord& record : records) {
        if (content.kind == SourceKind::Functions) {
            content.corpus.functions.push_back(functionOf(record));
        } else if (content.kind == SourceKind::Glossary) {
            content.corpus.glossary.push_back(entryOf(record));
        } else if (Step& step = content.corpus.steps.emplace_back(stepOf(record, content.warnings));
                   step.testCase.isEmpty()) {
            step.testCase = caseOfItsOwn(file, std::ssize(content.corpus.steps));
        }
    }
    mergeRepeatedFunctions(content);
    return content;
}

std::vector<Parameter> parametersOf(const JsonRecord& record)
{
    const QString field = u"parameters"_s;
    const QJsonArray items = record.value(field).toArray();
    std::vector<Parameter> parameters;
    if (!items.at(0).isObject()) {
        for (const QString& name : namesOf(record, field))
            parameters.push_back({name});
        return parameters;
    }
    for (const auto& item : items) {
        const JsonRecord parameter{item.toObject(), record.file, record.line};
        if (parameter.text(u"name"_s).trimmed().isEmpty())
            throw record.error(Tr::tr("Each parameter needs a “name”."));
        parameters.push_back(
            {parameter.text(u"name"_s).trimmed(), parameter.text(u"description"_s), parameter.texts(u"values"_s)});
    }
    return parameters;
}

QString caseOfItsOwn(const CorpusFile& file, qint64 number)
{
    return file.name + "::" + QString::number(number);
}

} // namespace tl

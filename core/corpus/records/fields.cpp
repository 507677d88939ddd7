#include "core/corpus/records/fields.h"

#include "core/base/tr.h"
#include "core/corpus/cases/case_rows.h"
#include "core/corpus/records/json_records.h"
#include "core/corpus/tidy.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tl {

namespace {

constexpr QStringView listSeparators = u"|;,\n；，、";

QStringList splitOutsideBrackets(const QString& text, QStringView separators)
{
    const auto countOf = [&](QStringView some) {
        return std::ranges::count_if(text, [&](QChar c) { return some.contains(c); });
    };
    constexpr QStringView opening = u"([{";
    constexpr QStringView closing = u")]}";
    const bool isBalanced = countOf(opening) == countOf(closing);
    QStringList items{QString()};
    int depth = 0;
    for (const QChar c : text) {
        depth += isBalanced ? int(opening.contains(c)) - int(closing.contains(c)) : 0;
        if (depth <= 0 && separators.contains(c))
            items.append(QString());
        else
            items.last() += c;
    }
    for (QString& item : items)
        item = item.trimmed();
    items.removeAll(QString());
    items.removeDuplicates();
    return items;
}

/// "port, speed", or "port: the port, by name | speed: in Mbit/s", or the list of the JSON format.
std::vector<Parameter> parametersInCell(const QString& cell, const Location& location)
{
    if (const QJsonDocument json = QJsonDocument::fromJson(cell.toUtf8()); json.isArray())
        return parametersOf(JsonRecord{{{"parameters", json.array()}}, location.file, location.line});
    static const QRegularExpression described(uR"(^([^:：]+?)(?:: |：)\s*(.*)$)"_s);
    static const QRegularExpression nextDescribed(uR"([,;，；]\s*(?=\w+(: |：)))"_s);
    const bool hasDescriptions = cell.contains(": ") || cell.contains(u'：');
    std::vector<Parameter> parameters;
    for (const QString& item : hasDescriptions
                                   ? splitOutsideBrackets(QString(cell).replace(nextDescribed, u"|"_s), u"|\n")
                                   : splitList(cell)) {
        const QRegularExpressionMatch match = described.match(item);
        for (const QString& name : splitList(match.hasMatch() ? match.captured(1) : item))
            parameters.push_back({name});
        if (match.hasMatch() && !parameters.empty())
            parameters.back().description = match.captured(2);
    }
    return parameters;
}

/// A cell that speaks of several parameters has one item for each, between bars, line breaks or semicolons.
/// The result is empty if the items do not match the parameters.
QStringList itemsForParameters(const QString& cell, std::size_t parameterCount)
{
    if (parameterCount == 1)
        return {cell};
    for (const QChar separator : {u'|', u'\n', u';', u'；'}) {
        if (const QStringList items = cell.split(separator); std::cmp_equal(items.size(), parameterCount))
            return items;
    }
    return {};
}

void addParameterDetails(Function& function, const QString& descriptions, const QString& values, Warnings& warnings)
{
    const auto share = [&](const QString& cell, const auto& assign) {
        if (cell.isEmpty())
            return;
        const QStringList items = itemsForParameters(cell, function.parameters.size());
        for (qsizetype index = 0; index < items.size(); ++index)
            assign(function.parameters[index], items[index].trimmed());
        if (items.isEmpty())
            warnings.emplace_back(Tr::tr("“%1” was not kept, since it is unclear which parameter it belongs to. Give "
                                         "each parameter a row, or one item between bars.")
                                      .arg(cell),
                                  function.location.file, function.location.line);
    };
    share(descriptions, [](Parameter& parameter, const QString& text) { parameter.description = text; });
    share(values, [](Parameter& parameter, const QString& text) { parameter.values = splitList(text); });
}

/// The rows that are not blank, each with a trimmed cell for each field.
std::vector<Row> rowsOfFields(const Table& table, const TableMapping& mapping)
{
    Header header{mapping.headerRow};
    for (const QList<int>& columns : mapping.columns)
        header.positions.push_back(columns.value(0, -1));
    std::vector<Row> rows = selectColumns(table, header);
    for (Row& row : rows) {
        for (QString& cell : row.cells)
            cell = cell.trimmed();
    }
    std::erase_if(rows, [](const Row& row) { return filledCells(row) == 0; });
    return rows;
}

void readFunctions(const Table& table, const TableMapping& mapping, const CorpusFile& file, FileContent& content)
{
    enum { Name, Description, Parameters, ParameterDescription, Values, Signature, Language };
    QString name;
    for (const Row& row : rowsOfFields(table, mapping)) {
        // A row without a name adds a parameter to the function above.
        if (row[Name].isEmpty() && (name.isEmpty() || !row[Description].isEmpty()))
            throw Error(Tr::tr("The row has no function name."), file.path, row.line);
        name = row[Name].isEmpty() ? name : row[Name];
        const Location location{file.path, row.line};
        Function function{name,           row[Description], parametersInCell(row[Parameters], location),
                          row[Signature], row[Language],    location};
        addParameterDetails(function, row[ParameterDescription], row[Values], content.warnings);
        content.corpus.functions.push_back(std::move(function));
    }
    mergeRepeatedFunctions(content);
}

void readGlossary(const Table& table, const TableMapping& mapping, const CorpusFile& file, FileContent& content)
{
    enum { Term, Synonyms, Abbreviation, Definition, State };
    QStringList definitions;
    for (const Row& row : rowsOfFields(table, mapping)) {
        if (row[Term].isEmpty())
            throw Error(Tr::tr("The row has no term."), file.path, row.line);
        if (row[State].compare("rejected", Qt::CaseInsensitive) == 0)
            continue;
        QStringList terms = QStringList{row[Term]} + splitList(row[Synonyms]) + splitList(row[Abbreviation]);
        terms.removeDuplicates();
        content.corpus.glossary.push_back({terms, {file.path, row.line}});
        if (!row[Definition].isEmpty())
            definitions.append(row[Term] + ": " + row[Definition]);
    }
    if (!definitions.isEmpty())
        content.corpus.documents.push_back({file.name, definitions.join("\n\n")});
}

} // namespace

const std::vector<RecordLayout>& recordLayouts()
{
    // clang-format off
    static const std::vector<RecordLayout> layouts{
        {SourceKind::History, {
            {QT_TRANSLATE_NOOP("Tr", "Case title"), {{"case"}}},
            {QT_TRANSLATE_NOOP("Tr", "Case ID"), {{"id"}}},
            {QT_TRANSLATE_NOOP("Tr", "Step"), {{"step"}, true}, false, true},
            {QT_TRANSLATE_NOOP("Tr", "Step number"), {{"number"}}},
            {QT_TRANSLATE_NOOP("Tr", "Expected result"), {{"expected"}}, false, true},
            {QT_TRANSLATE_NOOP("Tr", "Section"), {{"section"}}},
            {QT_TRANSLATE_NOOP("Tr", "Functions"), {{"functions"}}},
            {QT_TRANSLATE_NOOP("Tr", "Role"), {{"role"}}},
            {QT_TRANSLATE_NOOP("Tr", "Code"), {{"code"}}}}, readCaseRows},
        {SourceKind::Glossary, {
            {QT_TRANSLATE_NOOP("Tr", "Term"), {{"term", "terms", "concept", "术语", "概念"}, true}},
            {QT_TRANSLATE_NOOP("Tr", "Synonyms"), {{"synonyms", "synonym", "aliases", "alias", "同义词", "别名"}}, true},
            {QT_TRANSLATE_NOOP("Tr", "Abbreviation"), {{"abbreviation", "acronym", "缩写", "缩略语"}}, true},
            {QT_TRANSLATE_NOOP("Tr", "Definition"), {{"definition", "description", "meaning", "定义", "解释"}}, true},
            {QT_TRANSLATE_NOOP("Tr", "State"), {{"state"}}, true}}, readGlossary},
        {SourceKind::Functions, {
            {QT_TRANSLATE_NOOP("Tr", "Name"),
             {{"name", "function", "function name", "keyword", "函数", "函数名", "函数名称", "名称"}, true}},
            {QT_TRANSLATE_NOOP("Tr", "Description"),
             {{"description", "function description", "documentation", "doc", "描述", "说明", "功能描述"}}, true},
            {QT_TRANSLATE_NOOP("Tr", "Parameters"),
             {{"parameters", "parameter", "parameter name", "params", "arguments", "args", "参数"}}, true},
            {QT_TRANSLATE_NOOP("Tr", "Parameter description"), {{"parameter-description", "参数说明", "参数描述"}}},
            {QT_TRANSLATE_NOOP("Tr", "Parameter values"), {{"values", "parameter values", "取值"}}},
            {QT_TRANSLATE_NOOP("Tr", "Signature"), {{"signature"}}, true},
            {QT_TRANSLATE_NOOP("Tr", "Language"), {{"language"}}}}, readFunctions}};
    // clang-format on
    return layouts;
}

const RecordLayout& recordLayout(SourceKind kind)
{
    return *std::ranges::find(recordLayouts(), kind, &RecordLayout::kind);
}

QStringList splitList(const QString& cell)
{
    if (const QJsonDocument json = QJsonDocument::fromJson(cell.startsWith('[') ? cell.toUtf8() : QByteArray());
        json.isArray())
        return json.toVariant().toStringList();
    return splitOutsideBrackets(cell, listSeparators);
}

StepRole readRole(const QString& word, const Location& location, Warnings& warnings)
{
    const StepRole role = roleNamed(word.trimmed());
    if (role == StepRole::Unknown && !word.trimmed().isEmpty())
        warnings.emplace_back(Tr::tr("“%1” is not a role. Write action or check.").arg(word), location.file,
                              location.line);
    return role;
}

void mergeRepeatedFunctions(FileContent& content)
{
    QHash<QString, QString> descriptions;
    for (const Function& function : content.corpus.functions) {
        if (function.description.isEmpty())
            continue;
        if (descriptions.value(function.name, function.description) != function.description)
            content.warnings.emplace_back(
                Tr::tr("“%1” is described twice. This description is kept.").arg(function.name), function.location.file,
                function.location.line);
        descriptions.insert(function.name, function.description);
    }
    mergeFunctions(content.corpus.functions);
}

} // namespace tl

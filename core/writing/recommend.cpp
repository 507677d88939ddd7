#include "core/writing/recommend.h"

#include "core/base/json_lines.h"
#include "core/base/tr.h"
#include "core/store/corpus_store.h"

#include <QJsonArray>
#include <QUuid>

namespace tl {
namespace {

CaseStep earlierStepOf(const QJsonValue& value, const JsonRecord& query)
{
    if (value.isString())
        return {value.toString()};
    if (!value.isObject())
        throw query.error(
            Tr::tr("Each entry of 'previous' must be a step's text, or an object with 'step' and 'functions'."));
    const JsonRecord step = {value.toObject(), query.file, query.line};
    return {step.text(u"step"_s), step.texts(u"functions"_s), step.text(u"case"_s)};
}

Query queryOf(const JsonRecord& record)
{
    Query query = {record.has(u"step"_s) ? record.text(u"step"_s) : record.requiredText(u"step"_s)};
    query.testCase = record.text(u"case"_s);
    const QJsonValue previous = record.value(u"previous"_s);
    if (!previous.isUndefined() && !previous.isArray())
        throw record.error(Tr::tr("The field 'previous' must be a list of steps."));
    for (const auto& step : previous.toArray())
        query.previous.push_back(earlierStepOf(step, record));
    return query;
}

} // namespace

std::vector<Query> readQueries(const QString& path, const QString& encoding)
{
    std::vector<Query> queries;
    readJsonLines(path, encoding, [&](const JsonRecord& record) { queries.push_back(queryOf(record)); });
    return queries;
}

std::vector<LabelledQuery> readLabelledQueries(const QString& path, Warnings& warnings, const QString& encoding)
{
    std::vector<LabelledQuery> queries;
    readJsonLines(path, encoding, [&](const JsonRecord& record) {
        if (!record.has(u"functions"_s))
            throw record.error(
                Tr::tr("The field 'functions' is missing: an evaluation needs each step's right answer."));
        LabelledQuery labelled = {queryOf(record), record.texts(u"functions"_s)};
        labelled.functions.removeDuplicates();
        if (labelled.functions.isEmpty())
            warnings.push_back(record.error(Tr::tr("The query names no function, and is left out.")));
        else
            queries.push_back(std::move(labelled));
    });
    return queries;
}

void recordCase(ProjectFile& project, const Recommender& recommender, std::span<const CaseStep> steps)
{
    const QString testCase =
        steps.size() > 1 ? u"recorded::"_s + QUuid::createUuid().toString(QUuid::Id128).left(8) : QString();
    project.write([&] {
        for (const CaseStep& step : steps) {
            if (step.text.trimmed().isEmpty())
                throw Error(Tr::tr("A step that is recorded needs a text."));
            QStringList identities;
            for (const QString& name : step.functions) {
                const std::optional<int> function = recommender.findFunction(name);
                if (!function)
                    throw Error(Tr::tr("The project has no function named '%1'.").arg(name));
                identities.append(recommender.corpus().functions[*function].definition.identity);
            }

            if (!step.functions.isEmpty())
                recordStep(project, {testCase, step.text, step.functions}, identities);
        }
    });
}

} // namespace tl

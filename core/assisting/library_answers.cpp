#include "core/assisting/tool_answers.h"

#include "core/base/json_lines.h"
#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/draft/script.h"
#include "core/recommend/function_index.h"
#include "core/recommend/reason.h"
#include "core/text/identifiers.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace tl {
namespace {

constexpr qsizetype briefText = 200;
constexpr qsizetype fullText = 1000;
constexpr qsizetype mostExamples = 3;
constexpr qsizetype mostListed = 10;
constexpr std::size_t mostParameters = 30;

/// A field that says nothing would only cost a model its context.
QJsonObject withoutEmpty(QJsonObject object)
{
    for (auto field = object.begin(); field != object.end();) {
        const bool isEmpty = *field == QJsonValue(QString()) || *field == QJsonValue(QJsonArray());
        field = isEmpty ? object.erase(field) : field + 1;
    }
    return object;
}

QJsonObject functionJson(const Assistant& assistant, int index, qsizetype length)
{
    const Function& function = assistant.recommender().corpus().functions[index];
    return {{"function", function.name},
            {"signature", shortened(signatureOf(function), 2 * length)},
            {"description", shortened(function.description, length)},
            {"module", function.definition.module},
            {"place", assistant.placeText(function.location)},
            {"call", callOf(assistant.recommender(), index)}};
}

QJsonObject parameterJson(const Parameter& parameter)
{
    return withoutEmpty({{"name", parameter.name},
                         {"type", shortened(parameter.type, briefText)},
                         {"default", shortened(parameter.defaultValue.value_or(QString()), briefText)},
                         {"description", shortened(parameter.description, briefText)},
                         {"values", QJsonArray::fromStringList(parameter.values.mid(0, mostListed))}});
}

QStringList namesOfFunctions(const Corpus& corpus, const std::vector<int>& functions)
{
    QStringList names;
    for (const int function : functions)
        names << corpus.functions[function].name;
    return names;
}

int functionMeantBy(const Recommender& recommender, const QString& name)
{
    if (const std::optional<int> function = recommender.findFunction(name))
        return *function;
    const Corpus& corpus = recommender.corpus();
    const QString loose = u'.' + code::looseName(name);
    std::vector<int> meant;
    for (int index = 0; index < std::ssize(corpus.functions); ++index) {
        const Function& function = corpus.functions[index];
        const QString imported = function.definition.module + u'.' + bareName(function.name).toString();
        if ((u'.' + code::looseName(function.name)).endsWith(loose) ||
            (u'.' + code::looseName(imported)).endsWith(loose))
            meant.push_back(index);
    }
    if (meant.size() == 1)
        return meant.front();
    if (!meant.empty())
        throw Error(Tr::tr("'%1' could be any of these functions: %2.")
                        .arg(name, namesOfFunctions(corpus, meant).mid(0, mostListed).join(u", "_s)));
    for (const Recommendation& result :
         recommender.recommend({splitIdentifier(name).join(u' ')}, {.top = 5, .paths = 0}).results)
        meant.push_back(result.function);
    throw Error(meant.empty() ? Tr::tr("The library has no function '%1'.").arg(name)
                              : Tr::tr("The library has no function '%1'. The nearest are: %2.")
                                    .arg(name, namesOfFunctions(corpus, meant).join(u", "_s)));
}

QString placeInSuite(const Assistant& assistant, const QString& path)
{
    const QString place = resolvedLinks(QDir(assistant.place.folder).absoluteFilePath(path));
    const auto holdsIt = [&](const QString& folder) { return liesIn(place, folder); };
    if (!holdsIt(assistant.place.folder) && std::ranges::none_of(assistant.sourceFolders, holdsIt))
        throw Error(Tr::tr("A draft is written only inside the suite, which is in %1.").arg(assistant.place.folder),
                    path);
    if (QFileInfo(place).isFile() || QFileInfo(place).isSymLink())
        throw Error(Tr::tr("The file exists, and a draft never overwrites one. Choose another name."), path);
    return place;
}

QJsonObject draftedStepJson(const DraftedStep& step)
{
    QJsonObject json =
        withoutEmpty({{"step", step.text}, {"confidence", nameOf(step.confidence)}, {"doubt", step.doubt}});
    json[u"functions"] = QJsonArray::fromStringList(step.functions);
    json[u"open"] = QJsonArray::fromStringList(step.openParameters());
    return json;
}

} // namespace

QJsonObject recommendationAnswer(const Assistant& assistant, Query query, int top, const Progress& progress)
{
    const Recommender& recommender = assistant.recommender();
    if (recommender.corpus().functions.empty())
        throw Error(Tr::tr("The project has no test functions yet: import some."), assistant.place.project);
    for (CaseStep step : std::exchange(query.previous, {})) {
        progress.check();
        if (step.functions.isEmpty())
            step.functions = namesOfFunctions(
                recommender.corpus(), recommender.recommend({step.text, query.previous}, {.paths = 0}).proposed);
        query.previous.push_back(std::move(step));
    }
    const Answer answer = recommender.recommend(query, {.top = top, .paths = 1});
    QJsonObject json = withoutEmpty({{"confidence", nameOf(answer.confidence)}, {"remarks", remarksOn(answer)}});
    json[u"results"] = jsonArrayOf(answer.results, [&](const Recommendation& result) {
        QJsonObject entry = functionJson(assistant, result.function, briefText);
        entry[u"probability"] = qRound(100 * result.probability) / 100.0;
        return withoutEmpty(entry);
    });
    return json;
}

QJsonObject descriptionAnswer(const Assistant& assistant, const QString& name)
{
    const Corpus& corpus = assistant.recommender().corpus();
    const int index = functionMeantBy(assistant.recommender(), name);
    const Function& function = corpus.functions[index];
    int uses = 0;
    QJsonArray examples;
    QSet<QString> shown;
    for (const Step& step : corpus.steps) {
        if (!step.functions.contains(function.name))
            continue;
        ++uses;
        if (examples.size() == mostExamples || shown.contains(step.text))
            continue;
        shown << step.text;
        examples << withoutEmpty({{"step", shortened(step.text, briefText)},
                                  {"code", step.code.size() > fullText / 2 ? QString() : step.code},
                                  {"place", assistant.placeText(step.location)}});
    }
    QJsonObject json = functionJson(assistant, index, fullText);
    json[u"parameters"] = jsonArrayOf(
        std::span(function.parameters).first(std::min(function.parameters.size(), mostParameters)), parameterJson);
    json[u"returns"] = function.definition.returnType;
    json[u"uses"] = uses;
    json[u"examples"] = examples;
    return withoutEmpty(json);
}

QJsonObject draftAnswer(const Assistant& assistant, const CaseToDraft& manual, const QString& path,
                        const Progress& progress)
{
    const QString place = path.isEmpty() ? path : placeInSuite(assistant, path);
    const Draft draft = assistant.drafter.draft(std::span(&manual, 1), place, progress);
    if (!path.isEmpty()) {
        progress.check();
        saveDraft(draft);
    }
    return {{"file", assistant.shortPath(draft.path)},
            {"written", !path.isEmpty()},
            {"code", draft.text},
            {"steps", jsonArrayOf(draft.cases.front().steps, draftedStepJson)}};
}

} // namespace tl

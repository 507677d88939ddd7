#include "core/writing/evaluate.h"

#include "core/base/json_lines.h"
#include "core/base/tr.h"
#include "core/writing/recommend.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QSet>

namespace tl {
namespace {

constexpr std::size_t missesListed = 20;

void warnOfUnknownFunctions(const Corpus& corpus, std::span<const LabelledQuery> queries, ProjectEvaluation& result)
{
    QSet<QString> unknown;
    for (const LabelledQuery& query : queries)
        unknown.unite({query.functions.begin(), query.functions.end()});
    for (const Function& function : corpus.functions)
        unknown.remove(function.name);
    if (!unknown.isEmpty()) {
        result.warnings.emplace_back(
            Tr::tr("Wanted functions that the project lacks count as missed: %1, such as '%2'.")
                .arg(QString::number(unknown.size()), *std::min_element(unknown.begin(), unknown.end())),
            result.queryFile);
    }
}

QJsonObject trialJson(const Trial& trial, QJsonObject fields = {})
{
    const std::vector<double> times = trial.all(&QueryOutcome::milliseconds);
    fields.insert(u"map", trial.map());
    fields.insert(u"mrr", trial.mean(&QueryOutcome::reciprocalRank));
    fields.insert(u"mr", trial.mean(&QueryOutcome::recall));
    fields.insert(u"milliseconds", QJsonObject{{u"mean"_s, meanOf(times)},
                                               {u"median"_s, percentileOf(times, 0.5)},
                                               {u"p95"_s, percentileOf(times, 0.95)}});
    return fields;
}

QJsonObject settingJson(const Trial& trial, const Evaluation& evaluation)
{
    QJsonObject bands;
    for (const Confidence confidence : allConfidences) {
        const Trial band = trial.with(confidence);
        bands.insert(nameOf(confidence), QJsonObject{{u"queries"_s, static_cast<qint64>(band.outcomes.size())},
                                                     {u"right"_s, band.firstRight()}});
    }
    return trialJson(trial, {{u"confidence"_s, bands},
                             {u"setF1"_s, trial.mean(&QueryOutcome::setF1)},
                             {u"unusedMap"_s, trial.at(evaluation.needingUnused).map()}});
}

QJsonObject testJson(const Significance& test, const QString& statistic = u"statistic"_s)
{
    return {{statistic, test.statistic}, {u"p"_s, test.p}};
}

QJsonObject comparisonJson(const RankerComparison& pair)
{
    return {{u"first"_s, pair.first},
            {u"second"_s, pair.second},
            {u"map"_s, testJson(pair.averagePrecision)},
            {u"mrr"_s, testJson(pair.reciprocalRank)},
            {u"mr"_s, testJson(pair.recall)}};
}

QJsonObject strategyJson(const StrategyTrial& strategy)
{
    QJsonArray kinds;
    for (const PathKind kind : strategy.kinds)
        kinds.append(nameOf(kind));
    return trialJson(
        strategy.trial,
        {{u"ranker"_s, strategy.ranker}, {u"metaPaths"_s, kinds}, {u"againstAll"_s, testJson(strategy.againstAll)}});
}

QJsonObject curvePointJson(const ConceptShareTrial& point)
{
    return trialJson(point.trial,
                     {{u"ranker"_s, point.ranker}, {u"share"_s, point.share}, {u"concepts"_s, point.concepts}});
}

QJsonArray missesJson(const Evaluation& evaluation)
{
    std::vector<int> places = evaluation.misses();
    places.resize(std::min(places.size(), missesListed));
    QJsonArray misses;
    for (const int place : places) {
        const QueryOutcome& outcome = evaluation.rankers.front().trial.outcomes[place];
        misses.append(QJsonObject{{u"step"_s, evaluation.queries[place].query.step},
                                  {u"functions"_s, QJsonArray::fromStringList(evaluation.queries[place].functions)},
                                  {u"first"_s, outcome.best},
                                  {u"averagePrecision"_s, outcome.averagePrecision}});
    }
    return misses;
}

} // namespace

ProjectEvaluation evaluateProject(const Knowledge& knowledge, const QString& queryFile, const Progress& progress,
                                  const QString& encoding)
{
    if (queryFile.isEmpty())
        return {evaluateOnHistory(*knowledge.corpus, knowledge.review, progress), {}, {}};
    ProjectEvaluation result = {{}, queryFile, {}};
    const std::vector<LabelledQuery> queries = readLabelledQueries(queryFile, result.warnings, encoding);
    if (queries.empty())
        throw Error(Tr::tr("The file has no query that names a function."), queryFile);
    warnOfUnknownFunctions(*knowledge.corpus, queries, result);
    result.evaluation = evaluateOnQueries(knowledge.corpus, *knowledge.analysis, knowledge.review, queries, progress);
    return result;
}

QString describeQueries(const ProjectEvaluation& result)
{
    const QString queries = counted(std::ssize(result.evaluation.queries), Tr::tr("%1 query"), Tr::tr("%1 queries"));
    if (!result.queryFile.isEmpty())
        return Tr::tr("%1 from %2.").arg(queries, QFileInfo(result.queryFile).fileName());
    const QString files = counted(result.evaluation.heldOutFiles, Tr::tr("%1 test file"), Tr::tr("%1 test files"));
    return Tr::tr("%1 from %2, held out of the history.").arg(queries, files);
}

QString describeUnused(const Evaluation& evaluation)
{
    return Tr::tr("“MAP, unused” is of the queries that need only functions which no past step used: %1.")
        .arg(evaluation.needingUnused.size());
}

QJsonObject evaluationJson(const Evaluation& evaluation)
{
    QJsonObject rankers;
    for (const RankerTrial& tried : evaluation.rankers)
        rankers.insert(tried.ranker,
                       trialJson(tried.trial, {{u"timeByConcepts"_s, testJson(tried.timeByConcepts, u"rho"_s)},
                                               {u"unusedMap"_s, tried.trial.at(evaluation.needingUnused).map()}}));
    QJsonObject json = {{u"queries"_s, static_cast<qint64>(evaluation.queries.size())},
                        {u"heldOutFiles"_s, evaluation.heldOutFiles},
                        {u"unusedQueries"_s, static_cast<qint64>(evaluation.needingUnused.size())},
                        {u"rankers"_s, rankers},
                        {u"textAlone"_s, settingJson(evaluation.textAlone, evaluation)},
                        {u"comparisons"_s, jsonArrayOf(evaluation.comparisons, comparisonJson)},
                        {u"strategies"_s, jsonArrayOf(evaluation.strategies, strategyJson)},
                        {u"conceptCurve"_s, jsonArrayOf(evaluation.conceptCurve, curvePointJson)},
                        {u"misses"_s, missesJson(evaluation)}};
    if (evaluation.withEarlierSteps)
        json.insert(u"withEarlierSteps", settingJson(*evaluation.withEarlierSteps, evaluation));
    return json;
}

} // namespace tl

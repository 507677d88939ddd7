#include "command.h"
#include "terminal.h"

#include "core/recommend/reason.h"
#include "core/writing/evaluate.h"
#include "open_project.h"

namespace tl::cli {
namespace {

constexpr std::size_t missesShown = 10;
constexpr int longestStepShown = 70;

QString chance(const Significance& test)
{
    return QString::number(test.p, 'g', 2);
}

QStringList measureTitles()
{
    return {u"MAP"_s, u"MRR"_s, u"MR"_s};
}

QStringList measuresOf(const Trial& trial)
{
    return {decimal(trial.map()), decimal(trial.mean(&QueryOutcome::reciprocalRank)),
            decimal(trial.mean(&QueryOutcome::recall))};
}

void printSection(const QString& title, const QStringList& header, const std::vector<QStringList>& rows)
{
    if (rows.empty())
        return;
    printLine();
    printLine(title);
    printTable(header, rows);
}

QString unusedMapOf(const Trial& trial, const Evaluation& evaluation)
{
    return evaluation.needingUnused.empty() ? QString() : decimal(trial.at(evaluation.needingUnused).map());
}

void printSettings(const Evaluation& evaluation)
{
    std::vector<QStringList> accuracy;
    std::vector<QStringList> bands;
    for (const auto& [title, trial] : evaluation.settings()) {
        accuracy.push_back(QStringList(title) << measuresOf(*trial) << unusedMapOf(*trial, evaluation)
                                              << decimal(trial->mean(&QueryOutcome::setF1)));
        for (const Confidence confidence : allConfidences) {
            if (const Trial band = trial->with(confidence); !band.outcomes.empty())
                bands.push_back(
                    {title, titleOf(confidence), QString::number(band.outcomes.size()), decimal(band.firstRight())});
        }
    }
    printSection(Tr::tr("The default ranker, with and without context"),
                 QStringList(Tr::tr("Asked")) << measureTitles() << Tr::tr("MAP, unused") << Tr::tr("F1 of the set"),
                 accuracy);
    printSection(Tr::tr("How often the first result is right"),
                 {Tr::tr("Asked"), Tr::tr("Confidence"), Tr::tr("Queries"), Tr::tr("Right")}, bands);
}

void printRankers(const Evaluation& evaluation)
{
    std::vector<QStringList> accuracy;
    std::vector<QStringList> times;
    for (const RankerTrial& tried : evaluation.rankers) {
        accuracy.push_back(QStringList(tried.ranker) << measuresOf(tried.trial) << unusedMapOf(tried.trial, evaluation)
                                                     << rankerSummary(tried.ranker));
        const std::vector<double> all = tried.trial.all(&QueryOutcome::milliseconds);
        times.push_back({tried.ranker, decimal(meanOf(all)), decimal(percentileOf(all, 0.5)),
                         decimal(percentileOf(all, 0.95)), decimal(tried.timeByConcepts.statistic),
                         chance(tried.timeByConcepts)});
    }
    std::vector<QStringList> pairs;
    pairs.reserve(evaluation.comparisons.size());
    for (const RankerComparison& pair : evaluation.comparisons)
        pairs.push_back(
            {pair.first, pair.second, chance(pair.averagePrecision), chance(pair.reciprocalRank), chance(pair.recall)});

    printSection(Tr::tr("Accuracy of the first ten results"),
                 QStringList(Tr::tr("Ranker")) << measureTitles() << Tr::tr("MAP, unused") << Tr::tr("Method"),
                 accuracy);
    printSettings(evaluation);
    printSection(Tr::tr("Differences: p of the Wilcoxon signed-rank test"),
                 QStringList{Tr::tr("Ranker"), Tr::tr("Against")} << measureTitles(), pairs);
    printSection(Tr::tr("Milliseconds a query, and Spearman's ρ against its number of concepts"),
                 {Tr::tr("Ranker"), Tr::tr("Mean"), Tr::tr("Median"), u"95%"_s, u"ρ"_s, u"p"_s}, times);
}

void printVariations(const Evaluation& evaluation)
{
    std::vector<QStringList> strategies;
    for (const StrategyTrial& strategy : evaluation.strategies) {
        QStringList kinds;
        for (const PathKind kind : strategy.kinds)
            kinds.append(nameOf(kind));
        strategies.push_back(QStringList{strategy.ranker, kinds.join(u" + "_s)} << measuresOf(strategy.trial)
                                                                                << chance(strategy.againstAll));
    }
    std::vector<QStringList> curve;
    for (const QString& ranker : rankerNames()) {
        for (const ConceptShareTrial& point : evaluation.conceptCurve) {
            if (point.ranker == ranker)
                curve.push_back(
                    QStringList{ranker, u"%1%"_s.arg(qRound(100 * point.share)), QString::number(point.concepts)}
                    << measuresOf(point.trial));
        }
    }
    printSection(Tr::tr("Meta-path strategies"),
                 QStringList{Tr::tr("Ranker"), Tr::tr("Meta-paths")} << measureTitles() << Tr::tr("p against all"),
                 strategies);
    printSection(Tr::tr("With only the most frequent concepts"),
                 QStringList{Tr::tr("Ranker"), Tr::tr("Share"), Tr::tr("Concepts")} << measureTitles(), curve);
}

void printMisses(const Evaluation& evaluation)
{
    std::vector<QStringList> rows;
    for (const int place : evaluation.misses()) {
        if (rows.size() == missesShown)
            break;
        const LabelledQuery& labelled = evaluation.queries[place];
        rows.push_back({decimal(evaluation.rankers.front().trial.outcomes[place].averagePrecision),
                        labelled.query.step.left(longestStepShown), labelled.functions.join(u", "_s)});
    }
    printSection(Tr::tr("Steps that it gets most wrong"), {u"AP"_s, Tr::tr("Step"), Tr::tr("Wanted")}, rows);
}

void runEvaluate(Arguments& arguments)
{
    arguments.addOption(u"queries"_s, u"FILE"_s,
                        Tr::tr("JSON Lines of steps and their functions. Without it, a quarter of the history's test "
                               "files are held out."));
    arguments.addEncodingOption();
    const QStringList positional = arguments.parse(u"PROJECT"_s, 1, 1);
    if (arguments.isSet(u"queries"_s) && arguments.value(u"queries"_s).isEmpty())
        throw UsageError{Tr::tr("--queries needs a file name.")};
    OpenProject project(positional[0]);
    const Progress progress = terminalProgress();
    const ProjectEvaluation result =
        evaluateProject(*project.snapshot(), arguments.value(u"queries"_s), progress, arguments.encoding());
    printWarnings(result.warnings);
    if (arguments.wantsJson()) {
        printJson(evaluationJson(result.evaluation));
        return;
    }
    printLine(describeQueries(result));
    printLine(describeUnused(result.evaluation));
    printRankers(result.evaluation);
    printVariations(result.evaluation);
    printMisses(result.evaluation);
}

const Registration evaluateCommand({80, "evaluate",
                                    QT_TRANSLATE_NOOP("Tr", "Measure how well the rankers recommend on this project."),
                                    runEvaluate});

} // namespace
} // namespace tl::cli

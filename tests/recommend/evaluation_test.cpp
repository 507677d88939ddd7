#include "benchmarks/usual_corpus.h"
#include "core/recommend/evaluation.h"
#include "core/recommend/holdout.h"
#include "core/recommend/step_index.h"
#include "graph/tunnel_corpus.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

namespace {

using Values = std::vector<double>;

bool near(const Significance& ours, double statistic, double p)
{
    return std::abs(ours.statistic - statistic) < 1e-9 && std::abs(ours.p - p) < 1e-9;
}

} // namespace

class EvaluationTest : public QObject {
    Q_OBJECT

private slots:
    void measuresARanking()
    {
        const QueryOutcome outcome = judgeRanking({"x", "a", "y", "b"}, {"a", "b", "c"});
        QCOMPARE(outcome.averagePrecision, (1.0 / 2 + 2.0 / 4) / 3);
        QCOMPARE(outcome.reciprocalRank, 0.5);
        QCOMPARE(outcome.recall, 2.0 / 3);
        QCOMPARE(judgeRanking(QStringList(10, "x") << "a", {"a"}).recall, 0);
    }

    // The expected values are those of scipy.stats.wilcoxon and scipy.stats.spearmanr.
    void agreesWithSciPy()
    {
        QVERIFY(near(wilcoxonSignedRank(Values{0.5, 0.25, 1, 0.75, 0.1, 0.33, 0.9, 0.62, 0.41, 0.07},
                                        Values{0.2, 0.3, 0.4, 0.77, 0.0, 0.1, 0.5, 0.75, 0.05, 0.06}),
                     10.0, 0.083984375));
        const Values tied = {1, 1, 0.5, 0, 1, 0.5, 0.25, 1, 0, 1, 0.5, 1};
        const Values alsoTied = {0.5, 1, 0, 0.5, 0.5, 0.25, 0.25, 0, 0, 0.5, 1, 0.25};
        QVERIFY(near(wilcoxonSignedRank(tied, alsoTied), 9.0, 0.09877366640385205));
        QVERIFY(near(spearmanCorrelation(tied, alsoTied), 0.2672805690492167, 0.40099902906467677));
        QVERIFY(near(wilcoxonSignedRank(tied, tied), 0, 1));
        QVERIFY(near(spearmanCorrelation(tied, Values(tied.size(), 3)), 0, 1));
    }

    void holdsOutWholeFilesAndDropsNearCopies()
    {
        Corpus corpus = tunnelCorpus();
        corpus.steps.clear();
        for (const QString file : {"alpha", "beta", "gamma", "delta"}) {
            corpus.steps.push_back(
                {file + ".py::one", u"STEP %1: add a route!"_s.arg(corpus.steps.size()), {"net.add_route"}});
            corpus.steps.push_back({file + ".py::two", "Reboot " + file, {"host.reboot"}});
        }
        const HeldOut heldOut = holdOut(corpus);
        const QString file = shuffledTestFiles(corpus).first();
        QCOMPARE(heldOut.rest.steps.size(), 6U);
        QVERIFY(std::ranges::none_of(heldOut.rest.steps,
                                     [&](const Step& step) { return fileOfCase(step.testCase) == file; }));
        QCOMPARE(heldOut.queries.size(), 1U);
        QCOMPARE(heldOut.queries[0].query.step, "Reboot " + file.chopped(3));
    }

    void learnsNothingFromWhatIsHeldOut()
    {
        // Each file has a word of its own, which alone tells its function.
        Corpus corpus = tunnelCorpus();
        corpus.steps.clear();
        for (int at = 0; const QString word : {"quokka", "wombat", "numbat", "dingo"}) {
            for (const QString other : {"one", "two", "three", "four", "five", "six"})
                corpus.steps.push_back(
                    {word + ".py::test", word + ' ' + word.left(3) + other, {corpus.functions[at].name}});
            ++at;
        }
        const Evaluation evaluation = evaluateOnHistory(corpus, {});
        QCOMPARE(evaluation.queries.size(), 6U);
        QCOMPARE(evaluation.rankers.front().trial.mean(&QueryOutcome::recall), 0);
        QCOMPARE(evaluation.rankers.front().trial.outcomes.front().concepts, 0);
    }

    void runsTheFourExperiments()
    {
        const Evaluation evaluation = evaluateOnHistory(benchmark::UsualCorpus(0.03).corpus(), {});
        QCOMPARE(evaluation.rankers.size(), 5U);
        QCOMPARE(evaluation.comparisons.size(), 10U);
        QCOMPARE(evaluation.strategies.size(), 14U);
        QCOMPARE(evaluation.conceptCurve.size(), 20U);
        const double ours = evaluation.rankers.front().trial.map();
        QVERIFY(ours > evaluation.rankers.back().trial.map() + 0.2);
        QCOMPARE(evaluation.strategies[6].trial.map(), ours);
        QCOMPARE(evaluation.conceptCurve[18].trial.map(), ours);
        QVERIFY(evaluation.conceptCurve[0].concepts * 5 < evaluation.conceptCurve[18].concepts);
    }

    void saysWhyItCannotHoldOut()
    {
        Corpus corpus = tunnelCorpus();
        corpus.steps.resize(2);
        QVERIFY(errorOf([&] { evaluateOnHistory(corpus, {}); }).text().contains("at least two"));
    }
};

TL_TEST(EvaluationTest)
#include "evaluation_test.moc"

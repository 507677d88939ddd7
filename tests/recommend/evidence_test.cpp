#include "benchmarks/usual_corpus.h"
#include "core/draft/script.h"
#include "core/recommend/reason.h"
#include "core/recommend/recommender.h"
#include "graph/tunnel_corpus.h"
#include "recommend/answers.h"
#include "support/testing.h"

#include <numeric>

using namespace tl;
using namespace tl::testing;

class EvidenceTest : public QObject {
    Q_OBJECT

private slots:
    void ranksTheRightFunctionFirst_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("function");
        QTest::newRow("description") << "Power cycle the chassis"
                                     << "host.reboot";
        QTest::newRow("parameter") << "Lower the mtu"
                                   << "net.create_tunnel";
        QTest::newRow("history alone") << "Bring up the second link"
                                       << "net.create_tunnel";
        QTest::newRow("Chinese") << "删除隧道"
                                 << "net.delete_tunnel";
        QTest::newRow("built-in synonym") << "Remove the tunnel"
                                          << "net.delete_tunnel";
        QTest::newRow("half a word") << "cycle the chass"
                                     << "host.reboot";
        QTest::newRow("half a word alone") << "rebo"
                                           << "host.reboot";
        QTest::newRow("typo") << "chasiss off"
                              << "host.reboot";
    }

    void ranksTheRightFunctionFirst()
    {
        QFETCH(QString, step);
        QFETCH(QString, function);
        QCOMPARE(best(recommenderOf(tunnelCorpus(), reviewAdding({"delete"})), {step}), function);
    }

    void ranksWithNoHistory()
    {
        Corpus corpus = tunnelCorpus();
        corpus.steps.clear();
        const Recommender recommender = recommenderOf(corpus);
        QCOMPARE(best(recommender, {"Delete the tunnel"}), "net.delete_tunnel");
        QCOMPARE(best(recommender, {"Verify the route"}), "net.check_route");
    }

    void namesUnknownWordsAndPadsNothing()
    {
        const Answer answer = recommenderOf(tunnelCorpus()).recommend({"Polish the xylophone"});
        QVERIFY(answer.results.empty());
        QCOMPARE(answer.unknownWords, (QStringList{"Polish", "xylophone"}));
        QVERIFY(remarksOn(answer).contains("“xylophone”"));
    }

    void followsAnExpertsSynonymUnderBothRankers()
    {
        Review review = reviewAdding({"enclosure", "chassis"});
        for (const QString& ranker : rankerNames())
            QCOMPARE(best(recommenderOf(tunnelCorpus(), review), {"enclosure"}, {.ranker = ranker}), QString());
        review.relations = {{RelationKind::Synonym, {NodeKind::Concept, "enclosure"}, {NodeKind::Concept, "chassis"}}};
        for (const QString& ranker : rankerNames())
            QCOMPARE(best(recommenderOf(tunnelCorpus(), review), {"enclosure"}, {.ranker = ranker}), "host.reboot");
    }

    void stillReadsTheWordsOfARejectedTerm()
    {
        const Recommender recommender = recommenderOf(tunnelCorpus(), {{{"chassis", TermState::Rejected}}, {}});
        QCOMPARE(best(recommender, {"chassis"}), "host.reboot");
        QCOMPARE(best(recommender, {"chassis"}, {.ranker = "tokter"}), QString());
    }

    void usesEarlierStepsAsContext()
    {
        const Recommender recommender = recommenderOf(tunnelCorpus());
        QCOMPARE(best(recommender, {"route", {{"first", {"net.create_tunnel"}}}}), "net.add_route");
        const Answer answer = recommender.recommend({"route", {{"second", {"net.check_route"}}}}, {.top = 5});
        const auto reused = std::ranges::find(answer.results, 3, &Recommendation::function);
        QVERIFY(reused->parts[PathKind::Context] > 0);
    }

    void followsOnlyTheChosenMetaPaths()
    {
        RecommendOptions options;
        options.follow[PathKind::History] = false;
        QCOMPARE(best(recommenderOf(tunnelCorpus()), {"Bring link"}, options), QString());
    }

    void accountsForEveryScoreWithItsPaths()
    {
        benchmark::UsualCorpus made(0.03);
        const Recommender recommender = recommenderOf(made.corpus());
        Query query;
        for (int round = 0; round < 40; ++round) {
            const Step step = made.nextStep();
            query.step = round % 4 == 0 ? "Remove " + step.text.chopped(2) : step.text;
            const Answer answer = recommender.recommend(query, {.paths = 1'000'000});
            QVERIFY(!answer.results.empty());
            for (const Recommendation& result : answer.results) {
                ByPathKind<double> sums;
                for (const Path& path : result.paths)
                    sums[path.kind] += path.weight;
                for (const PathKind kind : allPathKinds)
                    QVERIFY2(std::abs(sums[kind] - result.parts[kind]) < 1e-9, qPrintable(query.step + nameOf(kind)));
                QCOMPARE(std::accumulate(result.parts.values.begin(), result.parts.values.end(), 0.0), result.score);
                QCOMPARE(std::accumulate(result.bySignal.begin(), result.bySignal.end(), 0.0), result.score);
                QVERIFY(std::ranges::is_sorted(result.paths, std::greater(), &Path::weight));
            }
            query.testCase = made.corpus().steps[round].testCase;
            query.previous.push_back({step.text, round % 2 == 0 ? step.functions : QStringList()});
        }
    }

    void leadsNoPathThroughAStopWord()
    {
        Corpus corpus;
        corpus.functions = {{"pump.is_running", "Check that the pump is running."},
                            {"valve.is_shut", "Check that it is shut.", {{"name", "One that is known"}}}};
        for (const QString name : {"first", "second", "third"}) {
            corpus.steps.push_back({name, u"Verify that the %1 pump is running"_s.arg(name), {"pump.is_running"}});
            corpus.steps.push_back({name, u"See that %1 is shut"_s.arg(name), {"valve.is_shut"}});
        }
        const Answer answer = recommenderOf(corpus).recommend({"Check that the valve is running"}, {.paths = 1000});
        QCOMPARE(answer.results.size(), 2U);
        for (const Recommendation& result : answer.results) {
            double sum = 0;
            for (const Path& path : result.paths) {
                const QStringList words = wordsOf(path).split(' ');
                QVERIFY2(!words.contains("that") && !words.contains("is"), qPrintable(wordsOf(path)));
                sum += path.weight;
            }
            QCOMPARE(sum, result.score);
        }
    }

    void explainsInWords()
    {
        const Answer answer = recommenderOf(tunnelCorpus()).recommend({"Bring up the link"}, {.paths = 50});
        QVERIFY(reasonFor(answer.results.front()).contains("used it, such as “Bring up the link”"));
    }

    void writesCallsInTheLibrarysLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("signature");
        QTest::addColumn<QString>("call");
        QTest::newRow("python") << "python"
                                << "net.connect"
                                << "connect(peer, mtu=1500)"
                                << "net.connect(peer)";
        QTest::newRow("ruby") << "ruby"
                              << "SdhLink.connect"
                              << "connect(peer:, mtu: 9)"
                              << "@sdh_link.connect(peer: peer)";
        QTest::newRow("go") << "go"
                            << "Client.Connect"
                            << "Connect(peer string, mtu int)"
                            << "client.Connect(peer, mtu)";
        QTest::newRow("robot") << "robot"
                               << "net.Connect To"
                               << "Connect To    ${peer}    ${mtu}=9"
                               << "Connect To    ${peer}";
    }

    void writesCallsInTheLibrarysLanguage()
    {
        QFETCH(QString, language);
        QFETCH(QString, name);
        QFETCH(QString, signature);
        QFETCH(QString, call);
        Corpus corpus;
        corpus.functions = {{name, {}, {{"peer"}, {"mtu"}}, signature, language}};
        QCOMPARE(callOf(recommenderOf(corpus), 0), call);
    }

    void turnsAPastedCaseIntoAScript()
    {
        const Recommender recommender = recommenderOf(tunnelCorpus());
        const std::vector<CaseStep> steps =
            splitCase("1. Power cycle the chassis\r\n\r\nStep 2: Xylophone\n- Delete the tunnel");
        QCOMPARE(scriptOf(recommender, withBestFunctions(recommender, steps, recommender.recommendCase(steps))),
                 "# Power cycle the chassis\nhost.reboot()\n\n# Xylophone\n# (No function matches this step.)\n\n"
                 "# Delete the tunnel\nnet.delete_tunnel(name)\n");
    }
};

TL_TEST(EvidenceTest)
#include "evidence_test.moc"

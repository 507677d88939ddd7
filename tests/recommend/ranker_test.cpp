#include "benchmarks/usual_corpus.h"
#include "core/recommend/learning.h"
#include "core/recommend/reason.h"
#include "core/recommend/scope.h"
#include "core/recommend/signal.h"
#include "core/reviewing/review.h"
#include "recommend/answers.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

namespace {

Corpus spaceship()
{
    Corpus corpus;
    corpus.functions = {
        {"a", "Open the maintenance hatch"}, {"b", "Open the coolant valve"}, {"c", "Open the cargo ramp"}};
    return corpus;
}

std::vector<double> scoresFor(const Recommender& recommender, const Query& query)
{
    std::vector<double> scores;
    for (const Recommendation& result : recommender.recommend(query).results)
        scores.push_back(result.score + result.function * 100);
    return scores;
}

} // namespace

class RankerTest : public QObject {
    Q_OBJECT

private slots:
    void aSynonymIsTheWordItself()
    {
        const Recommender recommender = recommenderOf(spaceship(), withSynonyms({{"spigot", "coolant valve"}}));
        const Answer answer = recommender.recommend({"open the spigot"});
        QCOMPARE(best(recommender, {"open the spigot"}), "b");
        QCOMPARE(answer.unknownWords, QStringList());
        QCOMPARE(wordsOf(answer.results[0].paths[0]), u"spigot → coolant valve"_s);
        QCOMPARE(scoresFor(recommender, {"Open the spigots"}), scoresFor(recommender, {"open the coolant valve"}));
    }

    void synonymsHoldInChainsInsideTermsAndInTheContext()
    {
        const Recommender ship = recommenderOf(
            spaceship(),
            withSynonyms({{"spigot", "coolant valve"}, {"faucet", "spigot"}, {"tap", "valve"}, {u"打开"_s, "open"}}));
        for (const QString& step : {u"open the faucet"_s, u"open the coolant tap"_s, u"打开spigot"_s})
            QCOMPARE(scoresFor(ship, {step}), scoresFor(ship, {"open the coolant valve"}));

        const Recommender store = recommenderOf(storageCorpus(), withSynonyms({{"pail", "bucket"}}));
        QCOMPARE(scoresFor(store, {"Fill the pail", {{"Fill a pail first", {"swift.put_object"}}}}),
                 scoresFor(store, {"Fill the bucket", {{"Fill a bucket first", {"swift.put_object"}}}}));
    }

    void theFileDecidesBetweenTwins()
    {
        const Recommender recommender = recommenderOf(storageCorpus());
        Query query = {"Upload the second video to the bucket"};
        QCOMPARE(best(recommender, query), "s3.put_object");
        query.previous = {{"Upload the first video to the bucket", {"swift.put_object"}}};
        query.previous.resize(60, {"Drain a node", {"node.drain"}});
        QCOMPARE(best(recommender, query), "swift.put_object");
        QVERIFY(
            reasonFor(recommender.recommend(query).results[0]).contains(u"This file uses it for “Upload the first"_s));
    }

    void anotherVerbNeedsAnotherFunction()
    {
        Corpus corpus = storageCorpus();
        const Query query = {"Delete the bucket for the old videos",
                             {{"Create the bucket for the old videos", {"s3.create_bucket"}}}};
        QCOMPARE(best(recommenderOf(corpus), query), "s3.delete_bucket");
        corpus.steps.clear();
        QCOMPARE(best(recommenderOf(corpus), query), "s3.delete_bucket");
    }

    void anEarlierStepFindsWhatNothingElseMatches()
    {
        QCOMPARE(best(recommenderOf(storageCorpus()), {"Frobnicate again", {{"Frobnicate once", {"node.drain"}}}}),
                 "node.drain");
    }

    void unconfirmedStepsAreNoContext()
    {
        const Recommender recommender = recommenderOf(storageCorpus());
        QCOMPARE(scoresFor(recommender, {"Delete it", {{"Create a bucket"}}}), scoresFor(recommender, {"Delete it"}));
    }

    void theFolderIsContext()
    {
        Corpus corpus = storageCorpus();
        for (const QString name : {"logs", "photos", "reports"})
            corpus.steps.push_back(
                {u"old/%1.py::t"_s.arg(name), u"Upload some %1 to the bucket"_s.arg(name), {"swift.put_object"}});
        const Recommender recommender = recommenderOf(corpus);
        QCOMPARE(best(recommender, {"Upload a video to the bucket", {}, "old/new.py::t"}), "swift.put_object");
        QCOMPARE(best(recommender, {"Upload a video to the bucket", {}, "s3/test_new.py::test"}), "s3.put_object");
    }

    void anUnusedFunctionBeatsPopularOnes()
    {
        QCOMPARE(best(recommenderOf(storageCorpus()), {"Drain the node that has the bucket"}), "node.drain");
    }

    void anExpertsPhraseComesFirst()
    {
        const Recommender recommender =
            recommenderOf(storageCorpus(), {{}, {meaningEdit("upload video", "swift.put_object")}});
        QCOMPARE(best(recommender, {"Upload the videos to the bucket"}), "swift.put_object");
        QCOMPARE(best(recommender, {"Upload the music to the bucket"}), "s3.put_object");
    }

    void saysHowSureItIs()
    {
        const Recommender recommender = recommenderOf(storageCorpus());
        const Answer sure = recommender.recommend({"Create the bucket for logs"});
        QCOMPARE(sure.confidence, Confidence::High);
        QCOMPARE(sure.proposed, std::vector{2});
        QVERIFY(std::ranges::is_sorted(sure.results, std::greater(), &Recommendation::probability));

        const Answer lost = recommender.recommend({"Water the office plants in a quiet moment"});
        QVERIFY(!lost.results.empty());
        QCOMPARE(lost.confidence, Confidence::None);
        QVERIFY(lost.proposed.empty());
        QVERIFY(remarksOn(lost).startsWith("Nothing fits"));
    }

    void proposesASet()
    {
        Corpus corpus = storageCorpus();
        for (const QString name : {"east", "west", "north"})
            corpus.steps.push_back({name, "Prepare maintenance in the " + name, {"node.drain", "util.pause"}});
        std::vector<int> proposed = recommenderOf(corpus).recommend({"Prepare maintenance"}).proposed;
        std::ranges::sort(proposed);
        QCOMPARE(proposed, (std::vector{4, 5}));
    }

    void keepsWithinAPlace()
    {
        const Recommender recommender = recommenderOf(storageCorpus());
        for (const QString& ranker : rankerNames()) {
            for (const QString place : {"swift", "lib/swift/", "./lib\\Swift", "/suite/lib/swift/api.py"})
                QCOMPARE(best(recommender, {"Upload an object to the bucket"}, {.ranker = ranker, .within = {place}}),
                         "swift.put_object");
        }
        QVERIFY(errorOf([&] { recommender.recommend({"bucket"}, {.within = {"swi"}}); }).text().contains("'swi'"));
        QCOMPARE(scopesOf(recommender.corpus()), (QStringList{"node", "s3", "swift", "util"}));
    }

    void fitsWeightsToChoices()
    {
        // The first feature is right three times in four, so its weight is ln 3. The second always misleads.
        const Choice right = {{1, 0, 0, 1}, {1, 0}};
        const Choice wrong = {{1, 0, 1, 0}, {0, 1}};
        const std::vector<const Choice*> choices = {&right, &right, &right, &wrong};
        const std::vector<double> weights = fitSoftmax(choices, {0, 1}, 1e-4, 0);
        QVERIFY(std::abs(weights[0] - std::log(3)) < 0.03);
        QCOMPARE(weights[1], 0);
        QVERIFY(fitSoftmax(choices, {0, 1}, 1000, 0)[1] > 0.99);
    }

    void learnsWhatAProjectIsLike()
    {
        // Here only the parameters tell the functions apart.
        Corpus corpus;
        for (int at = 0; at < 300; ++at) {
            const QString own = u"zork%1"_s.arg(at);
            corpus.functions.push_back({u"f%1"_s.arg(at), u"Handles the zork%1"_s.arg((at + 1) % 300), {{own}}});
            corpus.steps.push_back({u"t%1.py::t"_s.arg(at / 10),
                                    u"Set the %1 %2"_s.arg(own, QString(1 + at, 'x')),
                                    {corpus.functions.back().name}});
        }
        const Weights weights = learnWeights(corpus);
        QVERIFY(weights.alone.ofSignals[placeOfSignal("parameters")] >
                sharedWeights().alone.ofSignals[placeOfSignal("parameters")]);
        QCOMPARE(unpackWeights(packWeights(weights)), weights);
        corpus.steps.clear();
        QCOMPARE(best(recommenderOf(corpus), {"Set the zork7"}), "f6");
        QCOMPARE(best(recommenderOf(corpus).withWeights(weights), {"Set the zork7"}), "f7");
        QCOMPARE(learnWeights(corpus), sharedWeights());
    }

    void aBacklogChangesNoWeight()
    {
        Corpus corpus = benchmark::UsualCorpus(0.03).corpus();
        const Weights weights = learnWeights(corpus);
        const QByteArray fingerprint = learningFingerprint(corpus);
        corpus.steps.insert(corpus.steps.end(), 300, {"manual", "Polish the xylophone"});
        QCOMPARE(learnWeights(corpus), weights);
        QCOMPARE(learningFingerprint(corpus), fingerprint);
    }

    void prefersAnUnusedFunctionOfTheLayerThatTestsCall()
    {
        for (const QString layer : {"pages", "client"}) {
            Corpus corpus;
            for (const QString folder : {"pages", "client"}) {
                for (const QString name : {"Basket.fill", "Login.enter", "Invoice.print"}) {
                    corpus.functions.push_back({folder + name});
                    corpus.functions.back().location = {u"/suite/%1/%2.py"_s.arg(folder, name), 1};
                }
            }
            corpus.steps = {{"a.py::t", "Go shopping", {layer + "Basket.fill"}},
                            {"b.py::t", "Sign in", {layer + "Login.enter"}}};
            QCOMPARE(best(recommenderOf(corpus), {"Print the invoice"}), layer + "Invoice.print");
        }
    }

    void oneMoreStepSeldomCallsForLearning()
    {
        Corpus corpus = benchmark::UsualCorpus(0.03).corpus();
        const QByteArray before = learningFingerprint(corpus);
        corpus.steps.push_back(corpus.steps.front());
        QCOMPARE(learningFingerprint(corpus), before);
        corpus.steps.front().text += " again";
        QVERIFY(learningFingerprint(corpus) != before);
    }
};

TL_TEST(RankerTest)
#include "ranker_test.moc"

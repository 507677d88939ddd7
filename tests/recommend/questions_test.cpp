#include "core/reviewing/questions/questions.h"
#include "core/reviewing/review.h"
#include "recommend/answers.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

namespace {

Corpus withBacklog(const QStringList& steps, Corpus corpus = storageCorpus())
{
    for (const QString& step : steps)
        corpus.steps.push_back({"manual", step});
    return corpus;
}

QList<QStringList> askedOf(const Corpus& corpus, const Review& review = {})
{
    Knowledge knowledge;
    knowledge.review = review;
    QList<QStringList> asked;
    for (const Question& question : findQuestions(knowledge, *surveyOf(recommenderOf(corpus, review))))
        asked.append(QStringList(question.dismissal().kind) + question.terms);
    return asked;
}

const QStringList pails = {"Create the pail for music", "Upload the music to the pail", "Delete the pail of music"};

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void asksByCompanySpellingAndAbbreviation()
    {
        QCOMPARE(askedOf(withBacklog(pails)).value(0), (QStringList{"synonym", "pail", "bucket"}));
        QVERIFY(askedOf(withBacklog({"Polish every bckt"})).contains({"synonym", "bckt", "bucket"}));
        QVERIFY(askedOf(withBacklog({"Polish every objekt"})).contains({"synonym", "objekt", "object"}));
    }

    void asksNothingThatAReviewWouldRefuse()
    {
        Corpus corpus = storageCorpus();
        for (const QString name : {"one", "two", "six"})
            corpus.steps.push_back({name, "Drain the control plane of " + name, {"node.drain"}});
        const QStringList backlog = {"Drain the controlplane of ten", "Polish the controlplane", "Dust every bckt"};
        const QList<QStringList> asked =
            askedOf(withBacklog(backlog, corpus), {{{"control plane", TermState::Rejected}}, {}});
        QVERIFY(!asked.isEmpty());
        for (const QStringList& question : asked)
            QVERIFY2(termKey(question[1]) != termKey(question.value(2)), qPrintable(question.join('=')));
    }

    void asksNothingAboutLabels()
    {
        QCOMPARE(askedOf(withBacklog({"Polish bucket2 and bucket10", "Dust BucketB well"})), QList<QStringList>());
    }

    void asksNothingOnOneNeighbour() { QCOMPARE(askedOf(withBacklog({"Delete the invoice"})), QList<QStringList>()); }

    void asksNothingTwice()
    {
        const QStringList question = {"synonym", "pail", "bucket"};
        QVERIFY(!askedOf(withBacklog(pails), withSynonyms({{"pail", "bucket"}})).contains(question));
        QVERIFY(!askedOf(withBacklog(pails), {{}, {}, false, {{"synonym", {"buckets", "Pail"}}}}).contains(question));
    }

    void asksWhichTwinAPhraseMeans()
    {
        Corpus corpus = storageCorpus();
        corpus.steps.clear();
        corpus = withBacklog({"Put an object there", "Then put the object away"}, corpus);
        QCOMPARE(askedOf(corpus).value(0),
                 (QStringList{"twins", "Put an object", "s3.put_object", "swift.put_object"}));
        QCOMPARE(askedOf(corpus, {{}, {meaningEdit("Put an object", "swift.put_object")}}).size(), 0);
    }

    void asksWhetherASideCallIsPlumbing()
    {
        Corpus corpus = storageCorpus();
        for (Step& step : corpus.steps)
            step.functions.append("util.pause");
        QCOMPARE(askedOf(corpus), (QList<QStringList>{{"plumbing", "util.pause"}}));
    }

    void tellsWhatADecisionChanged()
    {
        const Corpus corpus = withBacklog({"Evacuate the machine"});
        const SurveyPtr before = surveyOf(recommenderOf(corpus));
        const SurveyPtr after =
            surveyOf(recommenderOf(corpus, withSynonyms({{"evacuate", "drain"}, {"machine", "node"}})));
        const ReviewEffect effect = effectBetween(*before, *after);
        QCOMPARE(effect.changes.size(), 1U);
        QCOMPARE(effect.changes[0].after, "node.drain");
        QCOMPARE(describeEffect(effect), "Of 13 steps, 1 got a better answer, 0 a different one and 0 a worse one.");
        QCOMPARE(effectBetween(*after, *before).changes[0].verdict, ChangedStep::Verdict::Worse);
        QVERIFY(effectBetween(*after, *after).changes.empty());
    }
};

TL_TEST(QuestionsTest)
#include "questions_test.moc"

#include "concepts/unpacking.h"
#include "core/concepts/analysis.h"
#include "core/concepts/analysis_cache.h"
#include "support/testing.h"

#include <cmath>

using namespace tl;
using namespace tl::testing;

namespace {

/// "static tunnel" stands five times, between neighbours that all differ.
const QString manual =
    "Operators create static tunnels here. Every static tunnel fails. Old static tunnel logs rotate. "
    "Without static tunnel traffic stops. Routers drop one static tunnel daily.";

Candidates candidatesOf(const QString& text, const Review& review = {})
{
    Corpus corpus;
    corpus.documents = {{"manual", text}};
    return reviewCandidates(corpus, analyse(corpus), review);
}

Candidate named(const Candidates& candidates, const QString& term)
{
    const auto found = std::ranges::find(candidates, termKey(term), &Candidate::key);
    return found == candidates.end() ? Candidate() : *found;
}

} // namespace

class MiningTest : public QObject {
    Q_OBJECT

private slots:
    void measuresAPhrase()
    {
        const Candidate phrase = named(candidatesOf(manual), "static tunnel");
        QCOMPARE(phrase.term, "static tunnel");
        QCOMPARE(phrase.frequency, 5);
        QCOMPARE(phrase.entropy, std::log2(5));
        // Each of the two words is 5 of the 25, and they always stand together.
        QCOMPARE(phrase.mi, std::log2((5.0 / 25) / (5.0 / 25 * 5.0 / 25)));
        QCOMPARE(phrase.score(), phrase.mi * phrase.entropy);
    }

    void countsARepeatedClauseOnce()
    {
        const QString footer = QString(" Every static tunnel fails.").repeated(20);
        QCOMPARE(named(candidatesOf(manual + footer), "static tunnel").frequency, 5);
    }

    void keepsPhrasesInsideClausesAndStopWordsOffTheirEdges()
    {
        QString text;
        for (const char* word : {"red", "green", "blue", "old", "new", "big"})
            text += QString("Take the %1 cable, socket %1 of the rack %1. ").arg(word);
        const Candidates candidates = candidatesOf(text);
        QCOMPARE(named(candidates, "cable").frequency, 6);
        QVERIFY(named(candidates, "cable socket").term.isEmpty());
        QVERIFY(named(candidates, "the rack").term.isEmpty());
    }

    void listsPhrasesBeforeWords()
    {
        const Candidates candidates = candidatesOf(manual);
        QVERIFY(candidates.front().isPhrase() && !candidates.back().isPhrase());
        QVERIFY(std::ranges::is_partitioned(candidates, &Candidate::isPhrase));
    }

    void minesPhrasesOfMixedScripts()
    {
        const Candidates candidates = candidatesOf(
            "创建SDH业务失败。删除SDH业务之后重试。查询SDH业务状态。每条SDH业务都有名字。修改SDH业务时告警。");
        QCOMPARE(named(candidates, "SDH业务").frequency, 5);
        QVERIFY(named(candidates, "建SDH").term.isEmpty());
    }

    void spellsATermAsItWasWritten()
    {
        const QString inNames = "Old MariaDB runs. New MariaDB fails. Tune MariaDB daily.";
        QCOMPARE(named(candidatesOf(inNames + " Ask marias."), "maria").term, "marias");
        QVERIFY(named(candidatesOf("Old PostgreSQL runs. New PostgreSQL fails. Tune PostgreSQL."), "postgre")
                    .term.isEmpty());
    }

    void keepsDecisionsOnFormerSpellings()
    {
        const QString text =
            "Go home. Go left. Go right. The lock is gone. A file is gone. PostgreSQL is gone. Use postgres, "
            "and stop postgres.";
        const Candidates candidates =
            candidatesOf(text, {{{"Go", TermState::Rejected}, {"Postgre", TermState::Accepted}}, {}});
        QCOMPARE(named(candidates, "gone").term, "gone");
        QCOMPARE(named(candidates, "gone").state, TermState::Rejected);
        QCOMPARE(named(candidates, "postgres").term, "postgres");
        QCOMPARE(named(candidates, "postgres").state, TermState::Accepted);
    }

    void putsTheDomainsTermsBeforeVerbsAndLabels()
    {
        Corpus corpus;
        for (const char* text : {"Verify the tunnel on R1", "Verify the result of R1", "Verify that R1 has a result",
                                 "Delete one tunnel, and verify R1", "Verify a result for every tunnel"})
            corpus.steps.push_back({"case", text});
        QCOMPARE(std::ranges::max(analyse(corpus).mined, {}, &Candidate::worth).term, "tunnel");
    }

    void takesTraditionalChineseForSimplified()
    {
        QCOMPARE(termKey(u"刪除網絡"), termKey(u"删除网络"));
        QCOMPARE(termKey(u"\u2ed4\u2f1d"), termKey(u"门口"));
        const Candidates candidates = candidatesOf("這個閘門會關閉。將閘門打開後離開。請檢查閘門。");
        QCOMPARE(named(candidates, "闸门").term, "閘門");
        QVERIFY(named(candidates, "門會").term.isEmpty());
    }

    void laysTheReviewOverTheCandidates()
    {
        const Candidates candidates =
            candidatesOf(manual, {{{"Static Tunnels", TermState::Rejected}, {"OAM Probe", TermState::Added}}, {}});
        QVERIFY(!named(candidates, "static tunnel").inForce());
        QCOMPARE(named(candidates, "oam probe").term, "OAM Probe");
        QVERIFY(named(candidates, "oam probe").inForce());
        QVERIFY(named(candidates, "tunnel").provisional);
        QVERIFY(!named(candidatesOf(manual, {{}, {}, true}), "tunnel").inForce());
    }

    void reusesAnEarlierAnalysisWithoutChangingTheResult()
    {
        Corpus corpus;
        corpus.documents = {{"one", manual}, {"two", "Delete the routing table."}};
        const QByteArray earlier = packAnalysis(analyse(corpus));
        corpus.documents[1].text = "Delete one static tunnel now.";
        QCOMPARE(packAnalysis(analyse(corpus, {}, unpacked(earlier))), packAnalysis(analyse(corpus)));
    }

    void dropsACachedAnalysisThatIsDamaged()
    {
        Corpus corpus;
        corpus.documents = {{"one", manual}};
        Analysis analysis = analyse(corpus);
        QCOMPARE(unpacked(packAnalysis(analysis)).tokens.size(), analysis.tokens.size());
        analysis.tokens.front().flags = 0;
        QVERIFY(unpacked(packAnalysis(analysis)).passages.empty());
    }
};

TL_TEST(MiningTest)
#include "mining_test.moc"

#include "core/text/conllu.h"
#include "core/text/grammar.h"
#include "core/text/wordnet.h"
#include "core/text/words.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

namespace {

/// "delete>service" is an object, "service<create" a subject, "static+tunnel" a modifier, "a=b" a definition.
QStringList written(QStringView text, Tokens tokens, const std::vector<Arc>& arcs)
{
    QStringList relations;
    for (const Arc& arc : arcs) {
        const QString head = textOf(arc.head.of(tokens), text).toString();
        const QString dependent = textOf(arc.dependent.of(tokens), text).toString();
        relations << (arc.kind == Dependency::Dobj         ? head + u'>' + dependent
                      : arc.kind == Dependency::Nsubj      ? dependent + u'<' + head
                      : arc.kind == Dependency::Definition ? head + u'=' + dependent
                                                           : dependent + u'+' + head);
    }
    return relations;
}

QStringList piecesOf(const QString& text)
{
    QStringList pieces;
    for (const Token& token : tokenize(text))
        pieces << token.in(text).toString();
    return pieces;
}

} // namespace

class GrammarTest : public QObject {
    Q_OBJECT

private slots:
    void findsRelations_data()
    {
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("wanted");
        QTest::newRow("first word could be a noun") << "Restart the standby router"
                                                    << "Restart>router standby+router";
        QTest::newRow("coordinated verbs") << "Create and delete a tunnel"
                                           << "Create>tunnel delete>tunnel";
        QTest::newRow("coordinated objects") << "Remove the route and the filter"
                                             << "Remove>route Remove>filter";
        QTest::newRow("passive") << "The session is closed by the peer"
                                 << "session<closed";
        QTest::newRow("verify that") << "Verify that the router advertises the prefix"
                                     << "router<advertises advertises>prefix";
        QTest::newRow("identifier") << "Increase max_paths on R1"
                                    << "Increase>max_paths";
        QTest::newRow("acronym") << "Clear the BGP session"
                                 << "Clear>session BGP+session";
        QTest::newRow("ba") << "把隧道删除"
                            << "删除>隧道";
        QTest::newRow("bei") << "隧道被删除"
                             << "隧道<删除";
        QTest::newRow("mixed") << "重启BGP进程"
                               << "重启>进程 BGP+进程";
    }

    void findsRelations()
    {
        QFETCH(QString, sentence);
        QFETCH(QString, wanted);
        std::vector<Token> tokens = tokenize(sentence);
        const std::vector<Arc> arcs = parseSentence(sentence, tokens);
        const QStringList found = written(sentence, tokens, arcs);
        QVERIFY2(
            QSet(found.begin(), found.end()) ==
                [&] {
                    const QStringList all = wanted.split(' ');
                    return QSet(all.begin(), all.end());
                }(),
            qPrintable(found.join(' ')));
    }

    void findsAsMuchChineseAsItsTranslationSays()
    {
        const auto relationsOf = [](const QString& sentence) {
            std::vector<Token> tokens = tokenize(sentence);
            const std::vector<Arc> arcs = parseSentence(sentence, tokens);
            return written(sentence, tokens, arcs);
        };
        QVERIFY(relationsOf("预留库存（reserved stock）属于订单").contains("预留库存=reserved stock"));
        QVERIFY(relationsOf("检查库存（stock）").contains("库存=stock"));
    }

    void splitsIdentifiersButNotAcronyms()
    {
        QCOMPARE(piecesOf("addStaticRoute on RIPng"), (QStringList{"add", "Static", "Route", "on", "RIPng"}));
        QCOMPARE(piecesOf("show_IPv6 SDH业务"), (QStringList{"show", "IPv6", "SDH", "业", "务"}));
    }

    void givesVariantsOneKey()
    {
        QCOMPARE(termKey(u"Next-Hops"), termKey(u"nexthop"));
        QCOMPARE(termKey(u"neighbours"), termKey(u"neighbor"));
        QCOMPARE(termKey(u"ＳＤＨ"), termKey(u"sdh"));
        QVERIFY(termKey(u"route") != termKey(u"router"));
    }

    void joinsWrappedLinesIntoSentences()
    {
        const QString text = "The static tunnel between the two border routers is up and\ncarries packets. Stop "
                             "it.\n\n业务正常。隧道正常。";
        const std::vector<QStringView> sentences = splitSentences(text);
        QCOMPARE(sentences.size(), 4U);
        QVERIFY(sentences[0].contains(u"packets"));
    }

    void knowsWordNetSynonyms() { QVERIFY(wordnet::synonyms(u"begin").contains("start")); }

    void readsConllu()
    {
        const auto parsed = parseConllu("# text = Flush caches\n1\tFlush\tflush\tVERB\t_\t_\t0\troot\t_\t_\n"
                                        "2\tcaches\tcache\tNOUN\t_\t_\t1\tobj\t_\t_\n",
                                        "a.conllu");
        QCOMPARE(parsed.size(), 1U);
        QCOMPARE(written(parsed[0].text, tokenize(parsed[0].text), parsed[0].arcs), QStringList{"Flush>caches"});
        QCOMPARE(errorOf([] { parseConllu("# text = a\n1\ta\n", "b.conllu"); }).line(), 2);
    }
};

TL_TEST(GrammarTest)
#include "grammar_test.moc"

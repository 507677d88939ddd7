#include "core/concepts/analysis.h"
#include "core/graph/browse.h"
#include "graph/tunnel_corpus.h"
#include "support/testing.h"

#include <QXmlStreamReader>

using namespace tl;
using namespace tl::testing;

namespace {

Graph graphOf(const QString& text, const QStringList& terms)
{
    Corpus corpus;
    corpus.documents = {{"manual", text}};
    return buildGraph(corpus, reviewAdding(terms));
}

} // namespace

class GraphBuildTest : public QObject {
    Q_OBJECT

private slots:
    void relatesConcepts_data()
    {
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("kind");
        const char* first = "Create a static tunnel and specify the interface type as ETH subinterface";
        QTest::newRow("amod") << first << "static tunnel"
                              << "tunnel"
                              << "hyponym";
        QTest::newRow("compound") << first << "interface type"
                                  << "type"
                                  << "hyponym";
        QTest::newRow("acronym") << first << "ETH subinterface"
                                 << "subinterface"
                                 << "hyponym";
        QTest::newRow("dobj") << "Delete the SDH service"
                              << "delete"
                              << "service"
                              << "association";
        QTest::newRow("nsubj") << "confirm whether the service was created successfully"
                               << "service"
                               << "create"
                               << "association";
        QTest::newRow("Chinese amod") << "创建一条静态隧道"
                                      << "静态隧道"
                                      << "隧道"
                                      << "hyponym";
        QTest::newRow("Chinese dobj") << "删除SDH业务"
                                      << "删除"
                                      << "业务"
                                      << "association";
        QTest::newRow("Chinese nsubj") << "确认业务是否创建成功"
                                       << "业务"
                                       << "创建"
                                       << "association";
        QTest::newRow("abbreviation") << "It uses Synchronous Digital Hierarchy (SDH)."
                                      << "Synchronous Digital Hierarchy"
                                      << "SDH"
                                      << "synonym";
        QTest::newRow("spelled out") << "It uses SDH (Synchronous Digital Hierarchy)."
                                     << "SDH"
                                     << "Synchronous Digital Hierarchy"
                                     << "synonym";
        QTest::newRow("translation") << "创建静态隧道（static tunnel）。"
                                     << "静态隧道"
                                     << "static tunnel"
                                     << "synonym";
    }

    void relatesConcepts()
    {
        QFETCH(QString, sentence);
        QFETCH(QString, source);
        QFETCH(QString, target);
        QFETCH(QString, kind);
        const Graph graph = graphOf(sentence, {source, target});
        const std::optional<Edge> edge = edgeBetween(graph, source, target);
        QVERIFY(edge);
        QCOMPARE(nameOf(edge->kind), kind);
        QCOMPARE(graph.node(edge->source).name, source);
        QCOMPARE(edge->sentence, 0);
    }

    void hasEveryKindOfNodeAndRelation()
    {
        const Graph graph = buildGraph(tunnelCorpus(), reviewAdding({"static tunnel", "tunnel", "delete", "删除"}));
        QCOMPARE(graph.count(NodeKind::Function), 5);
        QCOMPARE(graph.count(NodeKind::Parameter), 4);
        QCOMPARE(graph.count(NodeKind::Step), 6);
        QCOMPARE(graph.count(RelationKind::Implements), 6);
        QCOMPARE(graph.count(RelationKind::Contains), 4);
        QCOMPARE(edgeBetween(graph, "delete", "删除")->rule, Rule::BuiltInGlossary);
        QCOMPARE(edgeBetween(graph, "static tunnel", "tunnel")->kind, RelationKind::Hyponym);
        QCOMPARE(edgeBetween(graph, "delete", "tunnel")->kind, RelationKind::Association);
    }

    void linksTheLongestMatch()
    {
        const Graph graph = graphOf({}, {"static tunnel", "tunnel", "static"});
        const LinkedText linked = graph.link(u"Inspect the static tunnels");
        QCOMPARE(linked.concepts, std::vector{*graph.find({NodeKind::Concept, "static tunnel"})});
        QCOMPARE(linked.mentions.at(0).start, 12);
    }

    void aParameterAwayFromItsFunctionNamesIt()
    {
        const Graph graph = buildGraph(tunnelCorpus(), reviewAdding({"packet"}));
        const NodeId mtu = *graph.find({NodeKind::Parameter, "mtu", "net.create_tunnel"});
        QCOMPARE(nameBeside(graph, mtu, graph.find({NodeKind::Concept, "packet"})), "mtu (net.create_tunnel)");
        QCOMPARE(nameBeside(graph, mtu, graph.find({NodeKind::Function, "net.create_tunnel"})), "mtu");
    }

    void obeysTheExperts()
    {
        Review review = reviewAdding({"static tunnel", "tunnel", "delete", "chassis"});
        review.decisions.push_back({"routes", TermState::Rejected});
        const auto term = [](const QString& name) { return NodeName{NodeKind::Concept, name}; };
        review.relations = {{RelationKind::Association, term("tunnel"), term("delete"), true},
                            {RelationKind::Synonym, term("chassis"), term("tunnel")}};
        const Graph graph = buildGraph(tunnelCorpus(), review);
        QVERIFY(buildGraph(tunnelCorpus()).find(term("route")));
        QVERIFY(!graph.find(term("route")));
        QVERIFY(!edgeBetween(graph, "delete", "tunnel"));
        QCOMPARE(edgeBetween(graph, "chassis", "tunnel")->rule, Rule::Expert);
    }

    void letsATeamsOwnParseReplaceOurs()
    {
        Corpus corpus;
        corpus.documents = {{"manual", "Drain the queue."}};
        const Review review = reviewAdding({"drain", "queue"});
        QCOMPARE(edgeBetween(buildGraph(corpus, review), "drain", "queue")->rule, Rule::Dobj);
        corpus.parses = {{"own.conllu", "# text = Drain the queue.\n1\tDrain\t_\t_\t_\t_\t0\troot\t_\t_\n"
                                        "2\tthe\t_\t_\t_\t_\t3\tdet\t_\t_\n3\tqueue\t_\t_\t_\t_\t1\tobl\t_\t_\n"
                                        "4\t.\t_\t_\t_\t_\t1\tpunct\t_\t_\n"}};
        QVERIFY(!edgeBetween(buildGraph(corpus, review), "drain", "queue"));
    }

    void writesGraphmlThatKeepsTextAsText()
    {
        Corpus corpus = tunnelCorpus();
        corpus.steps[0].text = "Send <b>\"a & b\"</b>";
        const Graph graph = buildGraph(corpus);
        QXmlStreamReader xml(graph.toGraphml());
        QStringList texts;
        std::size_t edges = 0;
        while (!xml.atEnd()) {
            xml.readNext();
            edges += xml.isStartElement() && xml.name() == u"edge" ? 1 : 0;
            if (xml.isStartElement() && xml.name() == u"data")
                texts << xml.readElementText();
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(edges, graph.edges().size());
        QVERIFY(texts.contains(corpus.steps[0].text));
    }
};

TL_TEST(GraphBuildTest)
#include "graph_build_test.moc"

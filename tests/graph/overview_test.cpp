#include "core/graph/clustering.h"
#include "core/graph/routes.h"
#include "core/graph/topics.h"
#include "graph/tunnel_corpus.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    void partsTwoGroupsThatOneTieJoins()
    {
        Ties ties(7);
        for (const auto& [one, other] : {std::pair(0, 1), {1, 2}, {0, 2}, {2, 3}, {3, 4}, {4, 5}, {3, 5}})
            ties[one][other] = ties[other][one] = 1;
        QCOMPARE(clusterByModularity(ties, 1), (std::vector{0, 0, 0, 1, 1, 1, 2}));
    }

    void findsTheTopicThatNoTestTouches()
    {
        Corpus corpus;
        for (const QString when : {"today", "at night", "on Monday", "in winter"}) {
            corpus.documents.push_back(
                {"routing.txt",
                 u"The gateway has a subnet %1. A netmask limits the subnet of the gateway %1."_s.arg(when)});
            corpus.documents.push_back(
                {"billing.txt",
                 u"The invoice has a discount %1. A coupon gives the discount of the invoice %1."_s.arg(when)});
        }
        corpus.steps = {{"a.py::one", "Ping the gateway in its subnet", {}}};
        const Analysis analysis = analyse(corpus);
        const Knowledge knowledge = {std::make_shared<const Corpus>(corpus),
                                     std::make_shared<const Analysis>(analysis),
                                     {},
                                     {},
                                     buildGraph(corpus)};
        const std::vector<DomainTopic> topics = findTopics(knowledge);
        const auto topicOf = [&](const QString& name) {
            const auto found = std::ranges::find_if(
                topics, [&](const DomainTopic& topic) { return conceptNames(knowledge.graph, topic).contains(name); });
            return found == topics.end() ? DomainTopic() : *found;
        };
        QVERIFY(conceptNames(knowledge.graph, topicOf("invoice")).contains("discount"));
        QVERIFY(topicOf("invoice").isUntested);
        QCOMPARE(topicOf("invoice").manual, "billing.txt");
        QVERIFY(!topicOf("gateway").isUntested);
        QCOMPARE(topicOf("gateway").steps, 1);
    }

    void namesATopicByWholePhrases()
    {
        Corpus corpus;
        for (const QString verb : {"starts", "stops", "delays", "reports", "needs", "blocks"}) {
            corpus.documents.push_back({"a.txt", u"The kubelet %1 the Failover Timer."_s.arg(verb)});
            corpus.documents.push_back({"b.txt", u"The coupon %1 the invoice."_s.arg(verb)});
        }
        const Analysis analysis = analyse(corpus);
        const Knowledge knowledge = {std::make_shared<const Corpus>(corpus),
                                     std::make_shared<const Analysis>(analysis),
                                     {},
                                     {},
                                     buildGraph(corpus, {{{"Failover Timer", TermState::Added}}, {}})};
        QStringList names;
        for (const DomainTopic& topic : findTopics(knowledge))
            names << conceptNames(knowledge.graph, topic);
        QVERIFY2(names.contains("Failover Timer"), qPrintable(names.join(',')));
        QVERIFY2(names.indexOf("Failover") > names.indexOf("kubelet"), qPrintable(names.join(',')));
        QVERIFY(names.indexOf("Failover") > names.indexOf("Failover Timer"));
    }

    void prefersAPathThatAvoidsHubs()
    {
        std::vector<Node> nodes;
        for (const QString name : {"start", "end", "hub", "narrow", "x", "y", "island"})
            nodes.push_back({NodeKind::Concept, name});
        using enum RelationKind;
        const Graph graph(nodes, {{0, 2, Synonym},
                                  {2, 1, Synonym},
                                  {2, 4, Synonym},
                                  {2, 5, Synonym},
                                  {0, 3, Synonym},
                                  {3, 1, Synonym},
                                  {0, 1, Association}});
        const std::vector<Route> routes = strongestRoutes(graph, 0, 1, 5);
        QCOMPARE(routes.size(), 3U);
        QCOMPARE(routes[0].nodes, (std::vector{0, 3, 1}));
        QCOMPARE(routes[0].strength, 1 / std::sqrt(2));
        QCOMPARE(routes[1].nodes, (std::vector{0, 2, 1}));
        QCOMPARE(routes[2].nodes, (std::vector{0, 1}));
        QVERIFY(strongestRoutes(graph, 0, 6, 5).empty());
        QVERIFY(strongestRoutes(graph, 0, 0, 5).empty());
    }
};

TL_TEST(OverviewTest)
#include "overview_test.moc"

#include "core/base/random.h"
#include "core/graph/exploration.h"
#include "support/testing.h"

using namespace tl;

namespace {

QSizeF measure(std::optional<NodeKind>, const QString& text)
{
    return {20.0 + 8.0 * static_cast<double>(text.size()), 24};
}

/// Concept 0 is related to `count` steps; the last step occurs most often.
Graph hub(int count, int without = -1)
{
    std::vector<Node> nodes{{.name = "tunnel"}};
    std::vector<Edge> edges;
    for (int step = 1; step <= count; ++step) {
        nodes.push_back({.kind = NodeKind::Step, .name = u"step %1"_s.arg(step), .steps = std::vector<int>(step)});
        if (step != without)
            edges.push_back({step, 0});
    }
    return {nodes, edges};
}

Graph randomGraph(Random& random)
{
    constexpr int count = 300;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    for (int id = 0; id < count; ++id) {
        nodes.push_back({.kind = NodeKind::Step, .name = QString(1 + random.below(25), 'x') + QString::number(id)});
        for (int edge = 0; edge < 4; ++edge)
            edges.push_back({id, static_cast<NodeId>(random.below(1 + random.below(count)))});
    }
    return {nodes, edges};
}

int overlaps(const Exploration& exploration)
{
    std::vector<QRectF> boxes;
    for (const PlacedNode& node : exploration.nodes()) {
        boxes.push_back(node.box);
        if (node.hasMoreBox())
            boxes.push_back(node.moreBox);
    }
    int count = 0;
    for (std::size_t first = 0; first < boxes.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second)
            count += boxes[first].intersects(boxes[second]) ? 1 : 0;
    }
    return count;
}

Exploration centredOn(const Graph& graph, NodeId id)
{
    Exploration exploration(measure);
    exploration.setGraph(graph);
    exploration.centreOn(id);
    return exploration;
}

} // namespace

class ExplorationTest : public QObject {
    Q_OBJECT

private slots:
    void aHubShowsItsStrongestNeighboursAndCountsTheRest()
    {
        Exploration exploration = centredOn(hub(335), 0);
        QCOMPARE(exploration.nodes().size(), 24);
        QCOMPARE(moreLabel(exploration.find(0)->hidden), "+312 more");
        QVERIFY(exploration.find(335) && exploration.find(313) && !exploration.find(312));

        exploration.expand(0);
        QCOMPARE(exploration.find(0)->hidden, 301);
        exploration.reveal(0, 7);
        QVERIFY(exploration.find(7));
        QCOMPARE(overlaps(exploration), 0);

        exploration.collapse(0);
        QCOMPARE(exploration.nodes().size(), 1);
        QVERIFY(!exploration.find(0)->hasMoreBox());
    }

    void boxesNeverOverlapOrMove()
    {
        for (int seed = 0; seed < 10; ++seed) {
            Random random(seed);
            Exploration exploration = centredOn(randomGraph(random), 0);
            for (int act = 0; act < 30; ++act) {
                const std::vector<PlacedNode> before = exploration.nodes();
                const NodeId chosen = before[random.below(before.size())].id;
                if (random.below(5) == 0)
                    exploration.collapse(chosen);
                else
                    exploration.expand(chosen);
                QCOMPARE(overlaps(exploration), 0);
                for (const PlacedNode& node : before)
                    QVERIFY(!exploration.find(node.id) || exploration.find(node.id)->box == node.box);
            }
        }
    }

    void aRemovedEdgeTakesItsNodeAndUndoPutsItBack()
    {
        Exploration exploration = centredOn(hub(6), 0);
        const QRectF place = exploration.find(4)->box;
        exploration.setGraph(hub(6, 5));
        QCOMPARE(exploration.nodes().size(), 6);
        QVERIFY(!exploration.find(5));
        exploration.setGraph(hub(6));
        QVERIFY(exploration.find(5));
        QCOMPARE(exploration.find(4)->box, place);
        QCOMPARE(overlaps(exploration), 0);
    }

    void aFilterHidesAKindUntilItIsLifted()
    {
        Exploration exploration = centredOn(hub(6), 0);
        exploration.setFilter({.hiddenNodes = 1U << static_cast<unsigned>(NodeKind::Step), .hiddenRelations = {}});
        QCOMPARE(exploration.nodes().size(), 1);
        QCOMPARE(exploration.find(0)->hidden, 0);
        exploration.setFilter({});
        QCOMPARE(exploration.edges().size(), 6);
    }

    void pathsRunFromLeftToRight()
    {
        const Graph graph(
            {{.kind = NodeKind::Function, .name = "f"}, {.kind = NodeKind::Step, .name = "s"}, {.name = "tunnel"}},
            {{0, 1, RelationKind::Implements}, {1, 2}, {0, 2}});
        Exploration exploration(measure);
        exploration.setGraph(graph);
        exploration.showPaths("add a tunnel", {{2, 1, 0}});
        QVERIFY(exploration.query()->box.right() < exploration.find(2)->box.left());
        QVERIFY(exploration.find(2)->box.right() < exploration.find(1)->box.left());
        QVERIFY(exploration.find(1)->box.right() < exploration.find(0)->box.left());
        QVERIFY(exploration.isBranch({1, 2}));
        QVERIFY(!exploration.isBranch({0, 2}));
    }

    void searchPutsWholeNamesFirst()
    {
        const Graph graph({{.kind = NodeKind::Step, .name = "Add a static tunnel"},
                           {.name = "tunnel end"},
                           {.name = "tunnel"},
                           {.name = "route"}},
                          {});
        QCOMPARE(searchNodes(graph, "TUNNEL", 10), (std::vector{2, 1, 0}));
        QCOMPARE(searchNodes(graph, "tunnel add", 10), std::vector{0});
        QCOMPARE(searchNodes(graph, "routes", 10), std::vector{3});
    }
};

TL_TEST(ExplorationTest)
#include "exploration_test.moc"

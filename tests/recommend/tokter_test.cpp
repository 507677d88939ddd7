#include "core/base/random.h"
#include "core/recommend/recommender.h"
#include "support/testing.h"

#include <set>

using namespace tl;
using namespace tl::testing;

namespace {

using enum RelationKind;

/// A graph that is drawn by hand, with the corpus that goes with it. Functions are added first.
class Drawing {
public:
    NodeId add(NodeKind kind, const QString& name, const std::vector<NodeId>& concepts = {})
    {
        const auto id = static_cast<NodeId>(m_nodes.size());
        m_nodes.push_back({.kind = kind, .name = name, .function = kind == NodeKind::Function ? id : -1});
        if (kind == NodeKind::Function)
            m_corpus.functions.push_back({name});
        relate(id, concepts);
        return id;
    }

    void relate(NodeId id, const std::vector<NodeId>& concepts)
    {
        for (const NodeId term : concepts)
            join(id, term, Related);
    }

    void join(NodeId source, NodeId target, RelationKind kind) { m_edges.push_back({source, target, kind}); }
    Recommender recommender() const { return {std::make_shared<const Corpus>(m_corpus), Graph(m_nodes, m_edges)}; }

private:
    Corpus m_corpus;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
};

const RecommendOptions allPaths = {.ranker = "tokter", .top = 100, .paths = 100'000};

/// The score as the method defines it, from a depth-first walk of every path.
class Enumeration {
public:
    Enumeration(const Graph& graph, const std::vector<NodeId>& query, NodeId function)
        : m_graph(graph), m_function(function)
    {
        for (const NodeId start : query)
            walk({start}, 1);
        const auto shareOnPaths = [this](const std::vector<NodeId>& concepts) {
            const auto count = std::ranges::count_if(concepts, [this](NodeId id) { return m_passed.contains(id); });
            return concepts.empty() ? 1 : static_cast<double>(count) / static_cast<double>(concepts.size());
        };
        std::vector<NodeId> own;
        for (const Neighbour& term : graph.neighbours(function, NodeKind::Concept))
            own.push_back(term.node);
        if (paths > 0)
            score = shareOnPaths(query) * shareOnPaths(own) * m_weights / static_cast<double>(paths);
    }

    double score = 0;
    std::size_t paths = 0;

private:
    void walk(const std::vector<NodeId>& path, double weight)
    {
        const bool atConcept = m_graph.node(path.back()).kind == NodeKind::Concept;
        for (const Neighbour& next : m_graph.neighbours(path.back())) {
            const NodeKind kind = m_graph.node(next.node).kind;
            std::vector<NodeId> longer = path;
            longer.push_back(next.node);
            if (next.node == m_function) {
                ++paths;
                m_weights += weight;
                m_passed.insert(path.begin(), path.end());
            } else if (atConcept && kind != NodeKind::Function && (kind != NodeKind::Concept || path.size() == 1)) {
                walk(longer, weight * next.weight());
            }
        }
    }

    const Graph& m_graph;
    NodeId m_function;
    double m_weights = 0;
    std::set<NodeId> m_passed;
};

} // namespace

class TokterTest : public QObject {
    Q_OBJECT

private slots:
    void scoresTheWorkedExample()
    {
        Drawing drawing;
        const auto function = [&](const QString& name) { return drawing.add(NodeKind::Function, name); };
        const auto term = [&](const QString& name) { return drawing.add(NodeKind::Concept, name); };
        const NodeId createSdh = function("create_sdh");
        const NodeId querySdh = function("query_sdh");
        const NodeId createEth = function("create_eth");
        const NodeId createEthPath = function("create_eth_path");
        const NodeId create = term("create");
        const NodeId service = term("service");
        const NodeId sdh = term("SDH");
        const NodeId hierarchy = term("Synchronous Digital Hierarchy");
        const NodeId ethernet = term("Ethernet service");
        drawing.join(sdh, hierarchy, Synonym);
        drawing.join(term("EPL service"), ethernet, Hyponym);
        drawing.join(ethernet, service, Hyponym);
        drawing.join(service, create, Association);
        drawing.relate(createSdh, {create, service, hierarchy});
        drawing.relate(querySdh, {service});
        drawing.relate(createEth, {create, ethernet});
        drawing.relate(createEthPath, {create, ethernet});
        drawing.join(createEthPath, drawing.add(NodeKind::Parameter, "method", {term("precompute")}), Contains);
        drawing.join(querySdh,
                     drawing.add(NodeKind::Step, "confirm whether the SDH service was created successfully",
                                 {term("confirm"), sdh, service, create}),
                     Implements);

        const Answer answer = drawing.recommender().recommend({"create an SDH service"}, allPaths);
        QStringList found;
        for (const Recommendation& result : answer.results)
            found << u"%1 %2 %3"_s.arg(result.function).arg(result.score, 0, 'f', 3).arg(result.paths.size());
        QCOMPARE(found, (QStringList{"0 0.733 5", "1 0.714 7", "2 0.407 3", "3 0.407 3"}));
    }

    void equalsAPlainEnumerationOnRandomGraphs()
    {
        constexpr int functions = 8;
        constexpr int concepts = 14;
        int compared = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            Drawing drawing;
            const auto word = [](int at) { return u"zork%1x"_s.arg(QChar('a' + at)); };
            const auto anyConcept = [&] { return static_cast<NodeId>(functions + random.below(concepts)); };
            const auto someConcepts = [&] {
                std::vector<NodeId> some(random.below(4));
                std::ranges::generate(some, anyConcept);
                return some;
            };
            for (int at = 0; at < functions; ++at)
                drawing.add(NodeKind::Function, u"f%1"_s.arg(at), someConcepts());
            for (int at = 0; at < concepts; ++at)
                drawing.add(NodeKind::Concept, word(at));
            for (int at = 0; at < 12; ++at) {
                drawing.join(anyConcept(), anyConcept(), std::array{Synonym, Hyponym, Association}[random.below(3)]);
                drawing.join(random.below(functions),
                             drawing.add(NodeKind::Parameter, u"p%1"_s.arg(at), someConcepts()), Contains);
                const NodeId step = drawing.add(NodeKind::Step, u"s%1"_s.arg(at), someConcepts());
                for (auto uses = random.below(3); uses > 0; --uses)
                    drawing.join(random.below(functions), step, Implements);
            }
            QString query;
            for (auto words = 1 + random.below(4); words > 0; --words)
                query += word(random.below(concepts)) + u' ';

            const Recommender recommender = drawing.recommender();
            const Answer answer = recommender.recommend({query}, allPaths);
            for (int function = 0; function < functions; ++function) {
                const Enumeration plain(recommender.graph(), answer.concepts, function);
                const auto fast = std::ranges::find(answer.results, function, &Recommendation::function);
                QCOMPARE(fast != answer.results.end(), plain.score > 0);
                if (plain.score == 0)
                    continue;
                QCOMPARE(fast->score, plain.score);
                QCOMPARE(fast->paths.size(), plain.paths);
                QVERIFY(std::ranges::is_sorted(fast->paths, std::greater(), &Path::weight));
                ++compared;
            }
        }
        QVERIFY(compared > 200);
    }
};

TL_TEST(TokterTest)
#include "tokter_test.moc"

// The evidence of the earlier steps of the query's own case.

#include "core/recommend/evidence.h"
#include "core/recommend/ranker.h"

namespace tl {
namespace {

/// How often a function was used in the step after another's.
struct Follower {
    int function = 0;
    double share = 0;
};

/// By function.
Ragged<Follower> countFollowers(const ProjectIndex& index)
{
    const std::vector<Step>& steps = index.corpus->steps;
    Ragged<int> functionsOf;
    std::vector<int> row;
    for (const Step& step : steps) {
        row.clear();
        for (const QString& name : step.functions) {
            if (const int function = index.functions.placeOf.value(name, -1); function >= 0)
                row.push_back(function);
        }
        functionsOf.addRow(row);
    }
    const Ragged<int> stepsUsing = transposed(functionsOf);
    std::vector<std::pair<int, Follower>> entries;
    SparseSums<int> counts(index.functions.size());
    for (int function = 0; function < stepsUsing.size(); ++function) {
        double followed = smoothingCount;
        for (const int step : stepsUsing[function]) {
            if (step + 1 == std::ssize(steps) || steps[step + 1].testCase != steps[step].testCase)
                continue;
            ++followed;
            for (const int next : functionsOf[step + 1])
                ++counts[next];
        }
        counts.drain([&](int next, int count) { entries.emplace_back(function, Follower{next, count / followed}); });
    }
    return Ragged<Follower>::grouped(entries);
}

class ContextFindings : public Findings {
public:
    struct Hint {
        int function = 0;
        const EarlierUse* from = nullptr;
        bool isReuse = false;
        double weight = 0;
    };

    explicit ContextFindings(const Graph& graph) : m_graph(graph) {}

    void explain(int function, PathCollector& paths) const override
    {
        for (const Hint& hint : hints) {
            if (hint.function == function)
                paths.addContext(hint.isReuse ? PathNode{hint.from->step} : pathNode(m_graph, hint.from->function),
                                 hint.weight);
        }
    }

    std::vector<Hint> hints;

private:
    const Graph& m_graph;
};

class ContextEvidence : public EvidenceSource {
public:
    explicit ContextEvidence(const ProjectIndex& index) : m_index(index), m_followers(countFollowers(index)) {}

    std::unique_ptr<Findings> weigh(const ParsedQuery& query, const RecommendOptions& options,
                                    std::span<FunctionEvidence> evidence) const override
    {
        auto findings = std::make_unique<ContextFindings>(m_index.graph);
        if (!query.earlier.empty() && options.follow[PathKind::Context]) {
            hintAtFollowers(query, options.weights, findings->hints);
            hintAtReuse(query, options.weights, findings->hints);
        }
        for (const ContextFindings::Hint& hint : findings->hints)
            evidence[hint.function].parts[PathKind::Context] += hint.weight;
        return findings;
    }

private:
    /// A function gets the root of its mean share, which the previous step's functions divide between them.
    void hintAtFollowers(const ParsedQuery& query, const EvidenceWeights& weights,
                         std::vector<ContextFindings::Hint>& hints) const
    {
        const auto count = static_cast<double>(std::ranges::count_if(query.earlier, &EarlierUse::isOfLastStep));
        std::vector<double> meanShares(m_index.functions.size());
        for (const EarlierUse& use : query.earlier) {
            for (const Follower& follower : m_followers[use.isOfLastStep ? use.function : -1]) {
                hints.push_back({follower.function, &use, false, follower.share / count});
                meanShares[follower.function] += follower.share / count;
            }
        }
        for (ContextFindings::Hint& hint : hints)
            hint.weight *= weights.follows * trustIn(*hint.from, weights) / std::sqrt(meanShares[hint.function]);
    }

    static void hintAtReuse(const ParsedQuery& query, const EvidenceWeights& weights,
                            std::vector<ContextFindings::Hint>& hints)
    {
        KeyMap<bool> seen;
        for (const EarlierUse& use : query.earlier) {
            if (seen.add(use.function + 1))
                hints.push_back({use.function, &use, true, weights.reused * trustIn(use, weights)});
        }
    }

    static double trustIn(const EarlierUse& use, const EvidenceWeights& weights)
    {
        return use.isGuess ? weights.guessed : 1;
    }

    const ProjectIndex& m_index;
    Ragged<Follower> m_followers;
};

} // namespace

std::unique_ptr<EvidenceSource> makeContextEvidence(const ProjectIndex& index)
{
    return std::make_unique<ContextEvidence>(index);
}

} // namespace tl

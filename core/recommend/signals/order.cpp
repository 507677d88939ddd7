// Which functions follow those of the previous step.

#include "core/recommend/ranker.h"
#include "core/recommend/signals/term_signal.h"

namespace tl {
namespace {

/// The root of the mean, over the previous step's functions, of the share of their next steps that used a function.
class FollowerSignal : public Signal {
public:
    explicit FollowerSignal(const ProjectIndex& index) : m_graph(index.graph) {}

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        const std::span<const int> previous = functionsBefore(inquiry.query);
        for (const int function : previous) {
            for (const Posting& follower : followersOf(inquiry.query, function))
                values[follower.function] += follower.value / static_cast<float>(previous.size());
        }
        for (float& value : values)
            value = std::sqrt(value);
    }

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        for (const int before : functionsBefore(inquiry.query)) {
            for (const Posting& follower : followersOf(inquiry.query, before)) {
                if (follower.function == function)
                    grounds.others.push_back({{pathNode(m_graph, before)}, follower.value});
            }
        }
    }

private:
    static std::span<const int> functionsBefore(const ParsedQuery& query)
    {
        const bool hasPrevious = !query.earlier.empty() && query.earlier.back().isOfSameCase;
        return hasPrevious ? query.earlier.back().functions : std::span<const int>();
    }

    /// A function may be listed more than once.
    virtual std::vector<Posting> followersOf(const ParsedQuery& query, int function) const = 0;

    const Graph& m_graph;
};

class FollowerInHistory : public FollowerSignal {
public:
    explicit FollowerInHistory(const ProjectIndex& index) : FollowerSignal(index)
    {
        Ragged<int> functionsOf;
        std::vector<const QString*> cases;
        std::vector<int> row;
        for (const Step& step : index.corpus->steps) {
            row.clear();
            for (const QString& name : step.functions) {
                if (const int function = index.functions.placeOf.value(name, -1); function >= 0)
                    row.push_back(function);
            }
            if (!row.empty()) {
                functionsOf.addRow(row);
                cases.push_back(&step.testCase);
            }
        }
        const Ragged<int> stepsUsing = transposed(functionsOf);
        std::vector<std::pair<int, Posting>> entries;
        SparseSums<float> counts(index.functions.size());
        for (int function = 0; function < stepsUsing.size(); ++function) {
            float followed = smoothingCount;
            for (const int step : stepsUsing[function]) {
                if (step + 1 == std::ssize(cases) || *cases[step + 1] != *cases[step])
                    continue;
                ++followed;
                for (const int next : functionsOf[step + 1])
                    ++counts[next];
            }
            counts.drain([&](int next, float count) {
                entries.emplace_back(function, Posting{next, count / followed});
            });
        }
        m_followers = Ragged<Posting>::grouped(entries);
    }

private:
    std::vector<Posting> followersOf(const ParsedQuery&, int function) const override
    {
        return {m_followers[function].begin(), m_followers[function].end()};
    }

    Ragged<Posting> m_followers;
};

class FollowerInFile : public FollowerSignal {
public:
    using FollowerSignal::FollowerSignal;

private:
    std::vector<Posting> followersOf(const ParsedQuery& query, int function) const override
    {
        std::vector<Posting> followers;
        float followed = 1;
        for (std::size_t next = 1; next < query.earlier.size(); ++next) {
            const EarlierStep& step = query.earlier[next - 1];
            if (step.testCase != query.earlier[next].testCase || std::ranges::count(step.functions, function) == 0)
                continue;
            ++followed;
            for (const int follower : query.earlier[next].functions)
                followers.push_back({follower});
        }
        for (Posting& follower : followers)
            follower.value = 1 / followed;
        return followers;
    }
};

} // namespace

std::unique_ptr<Signal> makeFollowsSignal(const ProjectIndex& index)
{
    return std::make_unique<FollowerInHistory>(index);
}

std::unique_ptr<Signal> makeFileFollowsSignal(const ProjectIndex& index)
{
    return std::make_unique<FollowerInFile>(index);
}

} // namespace tl

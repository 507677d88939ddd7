// The history's votes for a function also speak for the parts of its name. So `Core.stop` is found where the history
// has only `Cache.stop` and `Core.flush`.

#include "core/recommend/candidates.h"
#include "core/recommend/ranker.h"

namespace tl {
namespace {

/// A weaker vote is not passed on.
constexpr float leastVote = 0.1F;

std::span<const float> votesIn(const Inquiry& inquiry)
{
    static const std::size_t votes = placeOfSignal("votes");
    return inquiry.row(votes);
}

/// Asking for more results brings more candidates, which must not change the scores.
std::size_t voterCount(const Inquiry& inquiry)
{
    return std::min<std::size_t>(inquiry.candidates.size(), usualCandidates);
}

/// What the votes for the other functions of a group add to a function's own.
class GroupVoteSignal : public Signal {
public:
    /// `groups` is by function.
    GroupVoteSignal(const ProjectIndex& index, std::vector<int> groups)
        : m_graph(index.graph), m_groups(std::move(groups))
    {
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        const std::span<const float> votes = votesIn(inquiry);
        std::vector<int> groups(values.size());
        std::ranges::transform(inquiry.candidates, groups.begin(), [&](int function) { return m_groups[function]; });
        for (std::size_t voter = 0; voter < voterCount(inquiry); ++voter) {
            if (votes[voter] < leastVote)
                continue;
            const float own = values[voter];
            const float vote = votes[voter] * votes[voter];
            for (std::size_t at = 0; at < values.size(); ++at)
                values[at] += groups[at] == groups[voter] ? vote : 0;
            values[voter] = own;
        }
        for (std::size_t at = 0; at < values.size(); ++at) {
            if (values[at] > 0)
                values[at] = std::max(std::sqrt(std::min(values[at] + votes[at] * votes[at], 1.0F)) - votes[at], 0.0F);
        }
    }

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        const std::span<const float> votes = votesIn(inquiry);
        for (std::size_t voter = 0; voter < voterCount(inquiry); ++voter) {
            const int other = inquiry.candidates[voter];
            if (votes[voter] >= leastVote && other != function && m_groups[other] == m_groups[function])
                grounds.others.push_back({{pathNode(m_graph, other)}, votes[voter] * votes[voter]});
        }
    }

private:
    const Graph& m_graph;
    std::vector<int> m_groups;
};

std::vector<int> groupsOfNamesakes(const FunctionIndex& functions)
{
    KeyMap<int> numbers;
    std::vector<int> groups;
    groups.reserve(functions.size());
    for (int function = 0; function < functions.size(); ++function) {
        TermKey key = 1;
        for (const TermId word : functions.nameWords[function])
            key = extendKey(key, word, 1);
        groups.push_back(numbers.insert(key, static_cast<int>(numbers.size())));
    }
    return groups;
}

/// How far the words of a function's bare name are in the query, or in the names that the history votes for.
class ImpliedNameSignal : public Signal {
public:
    enum class Takes { Mean, Least };

    ImpliedNameSignal(const ProjectIndex& index, Takes takes) : m_index(index), m_takes(takes)
    {
        const FunctionIndex& functions = index.functions;
        std::vector<float> row;
        for (int function = 0; function < functions.size(); ++function) {
            row.clear();
            float total = 0;
            for (const TermId word : functions.nameWords[function])
                total += row.emplace_back(functions.idfOfNameWord(word));
            for (float& share : row)
                share /= total;
            m_shares.addRow(row);
        }
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        KeyMap<float> squares(2 * values.size());
        const std::span<const float> votes = votesIn(inquiry);
        for (std::size_t voter = 0; voter < voterCount(inquiry); ++voter) {
            for (const TermId word :
                 m_index.functions.nameWords[votes[voter] >= leastVote ? inquiry.candidates[voter] : -1])
                squares.insert(word + 1) += votes[voter] * votes[voter];
        }
        for (const QueryTerm& term : inquiry.query.terms) {
            if (term.isWritten() && m_index.functions.matches.lengthOf(term.id) > 0)
                squares.insert(term.id + 1) += static_cast<float>(term.strength * term.strength);
        }
        for (std::size_t at = 0; at < values.size(); ++at) {
            const std::span<const TermId> words = m_index.functions.nameWords[inquiry.candidates[at]];
            const std::span<const float> shares = m_shares[inquiry.candidates[at]];
            float mean = 0;
            float least = words.empty() ? 0 : 1;
            for (std::size_t word = 0; word < words.size(); ++word) {
                const float implied = std::sqrt(std::min(squares.value(words[word] + 1), 1.0F));
                mean += shares[word] * implied;
                least = std::min(least, implied);
            }
            values[at] = m_takes == Takes::Mean ? mean : least;
        }
    }

    /// A word that the query lacks rests on the function with the strongest vote that has it.
    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        const std::vector<QueryTerm>& terms = inquiry.query.terms;
        const std::span<const float> votes = votesIn(inquiry);
        const std::span<const TermId> words = m_index.functions.nameWords[function];
        for (std::size_t word = 0; word < words.size(); ++word) {
            const float share = m_shares[function][word];
            if (const auto said = std::ranges::find(terms, words[word], &QueryTerm::id); said != terms.end()) {
                grounds.terms.push_back({static_cast<int>(said - terms.begin()), share * said->strength});
                continue;
            }
            std::pair<float, int> strongest = {0, 0};
            for (std::size_t voter = 0; voter < voterCount(inquiry); ++voter) {
                if (std::ranges::count(m_index.functions.nameWords[inquiry.candidates[voter]], words[word]) > 0)
                    strongest = std::max(strongest, {votes[voter], inquiry.candidates[voter]});
            }
            if (strongest.first >= leastVote && strongest.second != function)
                grounds.others.push_back({{pathNode(m_index.graph, strongest.second)}, share * strongest.first});
            else if (strongest.first >= leastVote)
                grounds.terms.push_back(
                    {strongestVoterFor(inquiry.query, function), share * strongest.first, words[word]});
        }
    }

private:
    /// A place in ParsedQuery::terms.
    int strongestVoterFor(const ParsedQuery& query, int function) const
    {
        std::pair<float, int> strongest = {0, 0};
        for (int at = 0; at < std::ssize(query.terms); ++at) {
            const std::span<const TermVote> votes = learnedOf(m_index.votes()[query.terms[at].id]);
            if (const auto vote = std::ranges::find(votes, function, &TermVote::function); vote != votes.end())
                strongest = std::max(strongest, {vote->learned, at});
        }
        return strongest.second;
    }

    const ProjectIndex& m_index;
    Takes m_takes;
    /// By function, for each word of its bare name: its share of the name, rare words most.
    Ragged<float> m_shares;
};

} // namespace

std::unique_ptr<Signal> makeNamesakeVotesSignal(const ProjectIndex& index)
{
    return std::make_unique<GroupVoteSignal>(index, groupsOfNamesakes(index.functions));
}

std::unique_ptr<Signal> makeOwnerVotesSignal(const ProjectIndex& index)
{
    return std::make_unique<GroupVoteSignal>(index, index.functions.owners);
}

std::unique_ptr<Signal> makeImpliedNameSignal(const ProjectIndex& index)
{
    return std::make_unique<ImpliedNameSignal>(index, ImpliedNameSignal::Takes::Mean);
}

std::unique_ptr<Signal> makeWhollyImpliedSignal(const ProjectIndex& index)
{
    return std::make_unique<ImpliedNameSignal>(index, ImpliedNameSignal::Takes::Least);
}

} // namespace tl

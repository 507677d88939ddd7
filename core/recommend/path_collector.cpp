#include "core/recommend/path_collector.h"

#include "core/recommend/ranker.h"

namespace tl {
namespace {

/// How fit a term is to name a path: concepts before other words, then the longer, but not for a minor word's sake.
std::tuple<bool, bool, int, int> fitnessOf(const QueryTerm& term, const ParsedQuery& query,
                                           const Vocabulary& vocabulary)
{
    const auto meaningful = std::ranges::count_if(Tokens(query.tokens).subspan(term.first, term.count),
                                                  [](const Token& token) { return !token.is(Token::Stop); });
    return {term.isWritten(), vocabulary.conceptOf(term.id).has_value(), static_cast<int>(meaningful),
            meaningful == 0 ? term.count : -term.count};
}

bool isStronger(const auto& one, const auto& other)
{
    return std::tie(other.weight, one.kind, one.start, one.via) <
           std::tie(one.weight, other.kind, other.start, other.via);
}

} // namespace

Tokens withoutStopWordsAtEnds(Tokens tokens)
{
    const auto isMinor = [](const Token& token) { return token.is(Token::Stop) || token.is(Token::Number); };
    while (!tokens.empty() && isMinor(tokens.front()))
        tokens = tokens.subspan(1);
    while (!tokens.empty() && isMinor(tokens.back()))
        tokens = tokens.first(tokens.size() - 1);
    return tokens;
}

PathCollector::PathCollector(const ProjectIndex& index, const ParsedQuery& query, int limit)
    : m_index(index), m_query(query), m_limit(limit), m_isPresent(query.terms.size()), m_sums(query.terms.size())
{
    std::vector<std::tuple<bool, bool, int, int>> fitness;
    std::vector<std::pair<int, int>> covering;
    for (const QueryTerm& term : query.terms) {
        for (int at = 0; at < term.count && term.source == QueryTerm::Source::Own; ++at)
            covering.emplace_back(term.first + at, static_cast<int>(fitness.size()));
        fitness.push_back(fitnessOf(term, query, index.vocabulary));
    }
    const Ragged<int> termsAtToken = Ragged<int>::grouped(covering);
    std::vector<int> hosts;
    for (int place = 0; place < std::ssize(query.terms); ++place) {
        const QueryTerm& term = query.terms[place];
        hosts.clear();
        for (int at = 0; at < term.count && term.source == QueryTerm::Source::Own; ++at)
            std::ranges::copy_if(termsAtToken[term.first + at], std::back_inserter(hosts),
                                 [&](int other) { return fitness[other] > fitness[place]; });
        std::ranges::stable_sort(hosts, std::greater(), [&](int other) { return fitness[other]; });
        m_hosts.addRow(hosts);
    }
}

void PathCollector::add(PathKind kind, std::optional<NodeId> via, std::span<const TermCredit> credits)
{
    for (const TermCredit& credit : credits)
        m_isPresent[credit.term] = 1;
    const auto hostOf = [&](int term) {
        const auto host = std::ranges::find_if(m_hosts[term], [&](int other) { return m_isPresent[other] != 0; });
        return host != m_hosts[term].end() ? *host : term;
    };
    for (const TermCredit& credit : credits)
        m_sums[hostOf(hostOf(credit.term))] += credit.weight;
    for (const TermCredit& credit : credits)
        m_isPresent[credit.term] = 0;
    m_sums.drain([&](int term, double weight) { keep({weight, kind, term, via}); });
}

void PathCollector::add(Path path)
{
    keep({path.weight, path.kind, static_cast<int>(m_whole.size()), {}, true});
    m_whole.push_back(std::move(path));
}

void PathCollector::keep(const Kept& path)
{
    if (path.weight <= threshold())
        return;
    if (std::ssize(m_kept) == m_limit) {
        std::ranges::pop_heap(m_kept, isStronger<Kept, Kept>);
        m_kept.pop_back();
    }
    m_kept.push_back(path);
    std::ranges::push_heap(m_kept, isStronger<Kept, Kept>);
}

std::vector<PathNode> PathCollector::nodesOf(const QueryTerm& term) const
{
    const Vocabulary& vocabulary = m_index.vocabulary;
    const bool isOwn = term.source == QueryTerm::Source::Own;
    for (const Rewording& rewording : m_query.rewordings) {
        if (isOwn && term.first < rewording.start + rewording.length && rewording.start < term.first + term.count)
            return {pathNode(m_index.graph, rewording.written), pathNode(m_index.graph, rewording.standard)};
    }
    const TermId start = isOwn ? term.id : term.origin;
    // Concepts with one stem are one term, and the query's own is the one to show.
    const auto linked =
        std::ranges::find(m_query.concepts, start, [&](NodeId node) { return vocabulary.termOf(node); });
    const std::optional<NodeId> node = linked != m_query.concepts.end() ? *linked : vocabulary.conceptOf(start);
    const Tokens tokens = Tokens(m_query.tokens).subspan(term.first, term.count);
    const Tokens meaningful = withoutStopWordsAtEnds(tokens);
    const QStringView words = textOf(meaningful.empty() ? tokens : meaningful, m_query.text);

    std::vector<PathNode> nodes = {node ? pathNode(m_index.graph, *node) : PathNode{words.toString()}};
    if (isOwn || term.source == QueryTerm::Source::Abbreviation)
        return nodes;
    for (const Neighbour& relative : m_index.graph.neighbours(*vocabulary.conceptOf(start), NodeKind::Concept)) {
        if (nodes.size() == 1 && vocabulary.termOf(m_index.synonyms.standardOf(relative.node)) == term.id)
            nodes = {pathNode(m_index.graph, *vocabulary.conceptOf(start)), pathNode(m_index.graph, relative.node)};
    }
    return nodes;
}

std::vector<Path> PathCollector::take(int function)
{
    std::ranges::sort_heap(m_kept, isStronger<Kept, Kept>);
    std::vector<Path> paths;
    paths.reserve(m_kept.size());
    for (const Kept& kept : m_kept) {
        Path& path =
            paths.emplace_back(kept.isWhole ? std::move(m_whole[kept.start])
                                            : Path{kept.kind, nodesOf(m_query.terms[kept.start]), kept.weight});
        if (kept.via)
            path.nodes.push_back(pathNode(m_index.graph, *kept.via));
        path.nodes.push_back(pathNode(m_index.graph, function));
    }
    m_kept.clear();
    m_whole.clear();
    return paths;
}

} // namespace tl

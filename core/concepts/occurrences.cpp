#include "core/concepts/mining.h"

namespace tl {

void markRepeatedClauses(std::span<Token> tokens)
{
    KeyMap<bool> seen;
    for (std::size_t first = 0, end = 1; first < tokens.size(); first = end++) {
        while (end < tokens.size() && !tokens[end].is(Token::StartsClause))
            ++end;
        const std::span<Token> clause = tokens.subspan(first, end - first);
        const bool repeated = !seen.add(extendKey(termKey(clause), clause.size(), 1));
        for (Token& token : clause)
            token.flags = repeated ? token.flags | Token::Repeated : token.flags & ~Token::Repeated;
    }
}

void countOccurrences(const Analysis& analysis, const TermIndex& index, std::span<Candidate> candidates,
                      const std::function<void(const Sentence&, const TermIndex::Match&)>& visit)
{
    // The passage of the function or step that each candidate was last counted for.
    std::vector<const Passage*> countedFor(candidates.size());
    const Passage* owner = nullptr;
    for (const Passage& passage : analysis.passages) {
        if (passage.kind != Passage::Kind::Parameter)
            owner = &passage;
        for (const Sentence& sentence : analysis.sentencesOf(passage)) {
            const Tokens tokens = analysis.tokensOf(sentence);
            for (const TermIndex::Match& match : index.occurrences(tokens)) {
                Candidate& candidate = candidates[match.term];
                candidate.frequency += !tokens[match.range.first].is(Token::Repeated);
                if (std::exchange(countedFor[match.term], owner) != owner) {
                    candidate.steps += owner->kind == Passage::Kind::Step;
                    candidate.functions += owner->kind == Passage::Kind::Function;
                }
                if (visit)
                    visit(sentence, match);
            }
        }
    }
}

void sortCandidates(Candidates& candidates)
{
    const auto rank = [](const Candidate& candidate) {
        return std::tuple(!candidate.isPhrase(), -candidate.score(), -candidate.frequency, std::cref(candidate.term));
    };
    std::ranges::sort(candidates, [&](const Candidate& a, const Candidate& b) { return rank(a) < rank(b); });
}

} // namespace tl

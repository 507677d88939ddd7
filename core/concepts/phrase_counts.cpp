#include "core/concepts/phrase_counts.h"

#include <cmath>
#include <functional>

namespace tl {
namespace {

/// In these units four words weigh as much as six Chinese characters.
constexpr int wordWeight = 3;
constexpr int characterWeight = 2;
constexpr int heaviestPhrase = 12;

struct Run {
    TermKey key = 0;
    std::uint32_t first = 0;
    int weight = 0;
};

int weightOf(const Token& token)
{
    return token.is(Token::Han) ? characterWeight : wordWeight;
}

/// Keeps "in valid" apart from "invalid".
TermKey countingKey(TermKey key, const Token& first)
{
    return first.is(Token::Stop) && !first.is(Token::Han) ? ~key : key;
}

/// Drops most of the runs that are too rare, at one byte each, so that they never reach the table.
void dropRare(std::vector<Run>& runs, int least)
{
    std::vector<std::uint8_t> tallies(std::bit_ceil(runs.size() + 2));
    const int shift = std::countl_zero(tallies.size()) + 1;
    const auto tallyOf = [&](const Run& run) -> std::uint8_t& {
        return tallies[(run.key * 0xbf58476d1ce4e5b9) >> shift];
    };
    for (const Run& run : runs) {
        std::uint8_t& tally = tallyOf(run);
        tally += tally < least;
    }
    std::erase_if(runs, [&](const Run& run) { return tallyOf(run) < least; });
}

/// A frequent run is made of two frequent shorter ones that overlap, so only such pairs are joined.
void lengthen(std::vector<Run>& runs, Tokens corpus, int length)
{
    std::size_t kept = 0;
    for (std::size_t at = 0; at + 1 < runs.size(); ++at) {
        const Run run = runs[at];
        if (runs[at + 1].first != run.first + 1)
            continue;
        const Token& next = corpus[run.first + length];
        if (!next.is(Token::StartsClause) && run.weight + weightOf(next) <= heaviestPhrase)
            runs[kept++] = {extendKey(run.key, next), run.first, run.weight + weightOf(next)};
    }
    runs.resize(kept);
}

} // namespace

PhraseCounts::PhraseCounts(Tokens corpus, int least, const Progress& progress,
                           const std::function<void(std::uint32_t, int, TermKey)>& visit)
{
    std::vector<Run> runs;
    runs.reserve(corpus.size());
    for (std::uint32_t at = 0; at < corpus.size(); ++at) {
        if (!corpus[at].is(Token::Repeated))
            runs.push_back({corpus[at].key, at, weightOf(corpus[at])});
    }
    m_total = static_cast<double>(runs.size());
    for (int length = 1; !runs.empty(); ++length) {
        progress.check();
        if (length > 1)
            dropRare(runs, least);
        for (const Run& run : runs) {
            ++m_counts.insert(countingKey(run.key, corpus[run.first]));
            visit(run.first, length, run.key);
        }
        lengthen(runs, corpus, length);
    }
}

double PhraseCounts::mutualInformation(Tokens phrase, int frequency) const
{
    const auto countOf = [&](Tokens part) {
        return static_cast<double>(std::max(frequency, m_counts.value(countingKey(termKey(part), part.front()))));
    };
    double likeliest = 0;
    for (std::size_t split = 1; split < phrase.size(); ++split)
        likeliest = std::max(likeliest, countOf(phrase.first(split)) * countOf(phrase.subspan(split)));
    return std::log2(frequency * m_total / likeliest);
}

} // namespace tl

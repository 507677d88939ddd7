#include "core/reviewing/questions/company.h"

#include "core/text/words.h"

namespace tl {
namespace {

/// The neighbour of a text's first and last words.
constexpr TermKey edgeOfText = 1;

} // namespace

void addUsages(const ProjectIndex& index, NodeId node, const QString& written, TermUsages& usages)
{
    const QString text = index.synonyms.reworded(written);
    std::vector<Token> tokens = tokenize(text);
    std::erase_if(tokens, [](const Token& token) { return token.is(Token::Number) || isArticle(token); });
    std::vector<Vocabulary::Stem> stems;
    stems.reserve(tokens.size());
    for (const Token& token : tokens)
        stems.push_back(index.vocabulary.lookUpStem(text, token));

    const auto add = [&](std::size_t first, std::size_t end) {
        TermKey key = 0;
        for (std::size_t at = first; at < end; ++at)
            key = extendKey(key, stems[at].key, stems[at].length);
        const QStringView spelling = textOf(Tokens(tokens).subspan(first, end - first), text);
        TermUsage& usage = usages[key];
        if (usage.spelling.isEmpty() || spelling.size() < usage.spelling.size()) {
            usage.spelling = foldKey(spelling).replace(u'_', u' ');
            usage.tokens = static_cast<int>(end - first);
            usage.isChinese = tokens[first].is(Token::Han);
        }
        if (usage.texts.empty() || usage.texts.back() != node)
            usage.texts.push_back(node);
        usage.neighbours.emplace_back(first > 0 ? stems[first - 1].key : edgeOfText,
                                      end < tokens.size() ? stems[end].key : edgeOfText);
    };
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (!tokens[at].is(Token::Stop) && !tokens[at].is(Token::Han) && tokens[at].length > 1)
            add(at, at + 1);
    }
    for (const Mention& mention : index.graph.link(text).mentions) {
        const auto tokensBefore = [&](std::uint32_t position) {
            return static_cast<std::size_t>(std::ranges::lower_bound(tokens, position, {}, &Token::start) -
                                            tokens.begin());
        };
        const std::size_t first = tokensBefore(mention.start);
        const std::size_t end = tokensBefore(mention.start + mention.length);
        if (end > first + 1 || (end > first && tokens[first].is(Token::Han)))
            add(first, end);
    }
}

CompanyIndex::CompanyIndex(const TermUsages& known) : m_terms(static_cast<double>(known.size()))
{
    for (const auto& [key, usage] : known) {
        KeyMap<bool> seen;
        for (const auto& [before, after] : usage.neighbours) {
            for (const TermKey neighbour : {before, ~after})
                m_having[neighbour] += seen.add(neighbour) ? 1 : 0;
        }
    }
    for (const auto& [key, usage] : known) {
        for (const auto& [neighbour, length] : vectorOf(usage, {}))
            m_postings[neighbour].emplace_back(key, length);
    }
}

std::map<TermKey, double> CompanyIndex::vectorOf(const TermUsage& usage,
                                                 const std::map<TermKey, TermKey>& guesses) const
{
    const auto guessed = [&](TermKey key) { return guesses.contains(key) ? guesses.at(key) : key; };
    std::map<TermKey, double> vector;
    for (const auto& [before, after] : usage.neighbours) {
        for (const TermKey neighbour : {guessed(before), ~guessed(after)}) {
            if (m_having.contains(neighbour))
                ++vector[neighbour];
        }
    }
    double squares = 0;
    for (auto& [neighbour, length] : vector) {
        length = std::sqrt(length) * std::log(1 + m_terms / m_having.at(neighbour));
        squares += length * length;
    }
    for (auto& [neighbour, length] : vector)
        length /= std::sqrt(squares);
    return vector;
}

std::map<TermKey, double> CompanyIndex::likenessTo(const TermUsage& usage,
                                                   const std::map<TermKey, TermKey>& guesses) const
{
    std::map<TermKey, double> likeness;
    KeyMap<double> shared;
    for (const auto& [neighbour, length] : vectorOf(usage, guesses)) {
        for (const auto& [key, otherLength] : m_postings.at(neighbour)) {
            likeness[key] += length * otherLength;
            shared.insert(key) += neighbour == edgeOfText || neighbour == ~edgeOfText ? 0 : 1;
        }
    }
    for (auto& [key, cosine] : likeness)
        cosine *= std::max(shared.value(key) - 1, 0.0) / (shared.value(key) + 1);
    return likeness;
}

} // namespace tl

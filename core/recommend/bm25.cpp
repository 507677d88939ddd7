#include "core/recommend/bm25.h"

namespace tl {

std::map<TermKey, int> keywordsOf(const Vocabulary& vocabulary, const QString& text)
{
    const std::vector<Token> tokens = tokenize(text);
    std::map<TermKey, int> keywords;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (!token.is(Token::Stop) && !token.is(Token::Number))
            ++keywords[vocabulary.lookUpStem(text, token).key];
        if (at > 0 && token.is(Token::Han) && tokens[at - 1].is(Token::Han))
            ++keywords[extendKey(tokens[at - 1].key, token)];
    }
    return keywords;
}

Bm25::Bm25(const ProjectIndex& index)
{
    // k1 and b.
    constexpr double saturation = 1.2;
    constexpr double lengthEffect = 0.75;
    const auto count = static_cast<double>(index.functions.size());
    std::vector<double> lengths;
    double meanLength = 0;
    for (const Function& function : index.corpus->functions) {
        double length = 0;
        const QString text = index.synonyms.reworded(function.name + u'\n' + function.description);
        for (const auto& [key, times] : keywordsOf(index.vocabulary, text)) {
            scores[key].emplace_back(static_cast<int>(lengths.size()), times);
            length += times;
        }
        lengths.push_back(length);
        meanLength += length / count;
    }
    for (auto& [key, functions] : scores) {
        const auto having = static_cast<double>(functions.size());
        const double idf = std::log(1 + (count - having + 0.5) / (having + 0.5));
        for (auto& [function, value] : functions) {
            const double norm = 1 - lengthEffect + lengthEffect * lengths[function] / meanLength;
            value = idf * value * (saturation + 1) / (value + saturation * norm);
        }
    }
}

} // namespace tl

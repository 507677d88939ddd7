#include "core/concepts/specificity.h"

#include "core/base/tr.h"
#include "core/text/chinese_words.h"
#include "core/text/english_words.h"
#include "core/text/lexicon.h"
#include "core/text/wordnet.h"
#include "core/text/words.h"

#include <QRegularExpression>
#include <QSet>

namespace tl {
namespace {

constexpr double ofPhrase = 3;
constexpr double ofEverydayWord = 0.3;

/// Nouns that every manual and every test has, whatever its subject.
bool isGeneralNoun(TermKey key)
{
    static const QSet<TermKey> keys = [] {
        QSet<TermKey> listed;
        for (const QStringList& line : readLexicon(u"general.txt"_s)) {
            for (const QString& word : line)
                listed.insert(termKey(word));
        }
        return listed;
    }();
    return keys.contains(key);
}

double ofEnglishWord(const QString& word)
{
    static const QRegularExpression label(uR"(^\pL\d+$|^\d|^\p{Ll}{2}$)"_s);
    // WordNet's tagged texts show so many senses only of everyday words.
    constexpr int everydaySenses = 4;
    const quint32 classes = englishWord(word).classes;
    if (word.contains(label) || (classes & EnglishWord::Noun) == 0 ||
        (classes &
         (EnglishWord::TestingVerb | EnglishWord::Reporting | EnglishWord::Adjective | EnglishWord::Particle)) != 0)
        return 0;
    return wordnet::attestation(lemma(foldKey(word)), wordnet::Part::Noun) > everydaySenses ? ofEverydayWord : 1;
}

/// One that begins or ends with a command, as "show ip" does, is mostly a piece of a sentence.
double weightOfPhrase(const QString& phrase)
{
    const std::vector<Token> tokens = tokenize(phrase);
    const auto commands = [&](const Token& token) {
        const quint32 classes = token.is(Token::Han) ? 0 : englishWord(token.in(phrase)).classes;
        return (classes & EnglishWord::TestingVerb) != 0 &&
               (classes & (EnglishWord::Past | EnglishWord::EndsInIng)) == 0;
    };
    return commands(tokens.front()) || commands(tokens.back()) ? ofEverydayWord : ofPhrase;
}

double ofChineseWord(Tokens word)
{
    const quint32 classes = chineseClasses(termKey(word));
    if ((classes & (ChineseWord::Verb | ChineseWord::Reporting | ChineseWord::Adjective | ChineseWord::Result)) != 0)
        return 0;
    return word.size() == 1 || (classes & ChineseWord::MaybeVerb) != 0 ? ofEverydayWord : 1;
}

} // namespace

double specificityOf(const Candidate& candidate, Tokens tokens, int nominal)
{
    // A term that nearly always has the same neighbour is a piece of a longer one.
    constexpr double entropyOfFreeTerm = 2;
    constexpr double miOfFirmPhrase = 3;
    const double nominalShare = static_cast<double>(nominal) / candidate.frequency;
    const double standing = nominalShare * nominalShare * std::min(1.0, candidate.entropy / entropyOfFreeTerm);
    const auto isInside = [](const Token& token) { return token.is(Token::Han) && token.is(Token::InsideWord); };
    if (isGeneralNoun(candidate.key) || tokens.front().is(Token::Stop) || tokens.back().is(Token::Stop))
        return 0;
    if (!std::ranges::all_of(tokens.subspan(1), isInside))
        return standing * weightOfPhrase(candidate.term) * std::min(1.0, candidate.mi / miOfFirmPhrase);
    return standing * (tokens.front().is(Token::Han) ? ofChineseWord(tokens) : ofEnglishWord(candidate.term));
}

} // namespace tl

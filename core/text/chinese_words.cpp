#include "core/text/chinese_words.h"

#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/text/key_map.h"
#include "core/text/lexicon.h"
#include "core/text/words.h"

#include <QFile>

#include <cmath>

namespace tl {
namespace {

using enum ChineseWord::Class;

constexpr std::size_t longestWord = 6;
/// The dictionary counts words in about this many words of text.
constexpr float dictionaryTotal = 6e7F;
/// Words of our own lists are commoner in tests than in the dictionary's newspapers.
constexpr float listedCount = 20000;
constexpr float everydayCount = 500;
constexpr std::size_t dictionaryWords = 250000;

struct Entry {
    float count = 0;
    quint32 classes = 0;
};

/// Alone, a character that our lists do not know is mostly a piece of a word that the dictionary lacks.
quint32 classOfTag(QStringView tag, qsizetype length)
{
    switch (tag.isEmpty() ? u'n' : tag.front().unicode()) {
    case u'v':
        return MaybeVerb;
    case u'a':
    case u'b':
        return Adjective;
    case u'd':
        return length > 1 ? Adverb : Noun;
    case u'c':
        return Sequence;
    case u'p':
        return Preposition;
    case u'r':
    case u'm':
        return length > 1 ? Determiner : Noun;
    case u'u':
    case u'y':
        return Aspect;
    default:
        return Noun;
    }
}

/// The dictionary takes for words some verbs with their objects, 执行命令, and some small words that often meet, 时会.
bool isPhrase(QStringView word, const KeyMap<quint32>& listed)
{
    if (word.size() == 2)
        return (listed.value(keyOfCharacters(word.first(1))) & (Localizer | De)) != 0 &&
               (listed.value(keyOfCharacters(word.last(1))) & (Adverb | Complement | De)) != 0;
    if (word.size() < 3 || (listed.value(keyOfCharacters(word.first(2))) & (Verb | Reporting | Whether)) == 0)
        return false;
    return word.size() > 3 || listed.find(keyOfCharacters(word.last(1))) != nullptr;
}

TermKey simplifiedKey(QStringView word)
{
    TermKey key = 0;
    for (const QChar character : word)
        key = extendKey(key, simplifiedChinese(character.unicode()), 1);
    return key;
}

/// Each line of the dictionary is a word, its count and its tag.
KeyMap<Entry> readDictionary()
{
    const QHash<QString, quint32> ours = readWordClasses(
        u"chinese.txt"_s, u"de disposal passive whether conjunction sequence preposition complement localizer adverb "
                          "aspect determiner result adjective noun reporting catenative verb"_s.split(u' '));
    KeyMap<quint32> listed;
    KeyMap<Entry> words(dictionaryWords);
    for (const auto& [word, classes] : ours.asKeyValueRange()) {
        listed.insert(keyOfCharacters(word), classes);
        words.insert(keyOfCharacters(word), {listedCount, classes});
    }
    // Words such as 显著 have a character that is elsewhere a traditional one. They yield to the simplified words.
    std::vector<std::pair<TermKey, Entry>> traditional;
    QFile file(os::jiebaDictionary());
    const QString content = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const QStringView line : QStringView(content).tokenize(u'\n', Qt::SkipEmptyParts)) {
        const qsizetype afterWord = line.indexOf(u' ');
        const qsizetype afterCount = line.lastIndexOf(u' ');
        if (afterWord <= 0 || afterCount <= afterWord || isPhrase(line.first(afterWord), listed))
            continue;
        float count = 0;
        for (const QChar digit : line.sliced(afterWord + 1, afterCount - afterWord - 1))
            count = count * 10 + static_cast<float>(digit.unicode() - u'0');
        const Entry read = {count, classOfTag(line.sliced(afterCount + 1), afterWord)};
        const TermKey key = simplifiedKey(line.first(afterWord));
        if (key != keyOfCharacters(line.first(afterWord))) {
            traditional.emplace_back(key, read);
            continue;
        }
        Entry& entry = words.insert(key, read);
        entry.count = std::max(entry.count, count);
        entry.classes |= count >= everydayCount ? quint32{Everyday} : 0;
    }
    for (const auto& [key, entry] : traditional)
        words.insert(key, entry);
    for (const GlossaryGroup& group : builtInGlossary()) {
        for (const auto& [word, key] : group)
            words.insert(key, {listedCount, Noun});
    }
    return words;
}

const KeyMap<Entry>& dictionary()
{
    static const KeyMap<Entry> words = readDictionary();
    return words;
}

void markWord(std::span<Token> word)
{
    const bool stop = (chineseClasses(termKey(word)) & Stop) != 0;
    for (Token& token : word) {
        token.flags &= ~(Token::InsideWord | Token::Stop);
        token.flags |= (&token == word.data() ? 0 : Token::InsideWord) | (stop ? Token::Stop : 0);
    }
}

void cutRun(std::span<Token> run)
{
    struct Cut {
        float logProbability = 0;
        std::size_t length = 0;
    };
    const KeyMap<Entry>& words = dictionary();
    std::vector<Cut> best(run.size() + 1);
    for (std::size_t first = run.size(); first-- > 0;) {
        TermKey key = 0;
        for (std::size_t length = 1; length <= std::min(longestWord, run.size() - first); ++length) {
            key = extendKey(key, run[first + length - 1]);
            const Entry* entry = words.find(key);
            if (!entry && length > 1)
                continue;
            const float score =
                std::log((entry ? entry->count : 1) / dictionaryTotal) + best[first + length].logProbability;
            if (length == 1 || score > best[first].logProbability)
                best[first] = {score, length};
        }
    }
    for (std::size_t first = 0; first < run.size(); first += best[first].length)
        markWord(run.subspan(first, best[first].length));
}

} // namespace

quint32 chineseClasses(TermKey word)
{
    return dictionary().value(word).classes;
}

void segmentChinese(std::span<Token> tokens, std::span<const TokenRange> terms)
{
    const auto termAt = [&](std::size_t at) {
        return std::ranges::find_if(terms,
                                    [&](TokenRange term) { return term.first <= at && std::cmp_less(at, term.end()); });
    };
    for (std::size_t first = 0, end = 1; first < tokens.size(); first = end++) {
        if (!tokens[first].is(Token::Han))
            continue;
        const auto term = termAt(first);
        while (end < tokens.size() && tokens[end].is(Token::Han) && !tokens[end].is(Token::StartsClause) &&
               termAt(end) == term)
            ++end;
        if (term == terms.end())
            cutRun(tokens.subspan(first, end - first));
        else
            markWord(tokens.subspan(first, end - first));
    }
}

} // namespace tl

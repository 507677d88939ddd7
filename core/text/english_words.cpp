#include "core/text/english_words.h"

#include "core/base/tr.h"
#include "core/text/key_map.h"
#include "core/text/lexicon.h"
#include "core/text/wordnet.h"
#include "core/text/words.h"

namespace tl {
namespace {

using enum EnglishWord::Class;
using wordnet::Part;

quint32 listedClasses(const QString& word)
{
    static const QHash<QString, quint32> words = readWordClasses(
        u"english.txt"_s, u"determiner preposition subordinator either-way to conjunction be have modal pronoun adverb "
                          "particle adjective noun reporting intransitive verb uninflected gerund"_s.split(u' '));
    return words.value(word);
}

QString listedLemma(const QString& word)
{
    static const QHash<QString, QString> lemmas = [] {
        QHash<QString, QString> forms;
        for (const QStringList& line : readLexicon(u"variants.txt"_s)) {
            for (const QString& form : line)
                forms.insert(form, line.first());
        }
        return forms;
    }();
    return lemmas.value(word);
}

bool isKnownVerb(const QString& word)
{
    return (listedClasses(word) & TestingVerb) != 0 || wordnet::attestation(word, Part::Verb) > 0;
}

/// Also knows verbs made with a prefix: "readvertise", "unregister".
bool isVerb(const QString& word)
{
    return isKnownVerb(word) || std::ranges::any_of(std::array{u"re", u"un", u"de", u"pre"}, [&](QStringView prefix) {
               return word.startsWith(prefix) && word.size() > prefix.size() + 2 &&
                      (listedClasses(word.sliced(prefix.size())) & TestingVerb) != 0;
           });
}

bool isKnown(const QString& word)
{
    return wordnet::attestation(word, Part::Noun) > 0 || isVerb(word);
}

QString withoutS(const QString& word)
{
    if (word.size() < 4 || !word.endsWith(u's') || word.endsWith(u"ss"))
        return word;
    const bool takesEs = std::ranges::any_of(std::array{u"ses", u"xes", u"zes", u"ches", u"shes", u"oes"},
                                             [&](QStringView ending) { return word.endsWith(ending); });
    if (word.endsWith(u"sses"))
        return word.chopped(2);
    if (word.endsWith(u"ies") && word.size() > 4 && isKnown(word.chopped(3) + u'y') && !isKnown(word.chopped(1)))
        return word.chopped(3) + u'y';
    if (word.endsWith(u"us") || word.endsWith(u"is"))
        return !isKnown(word) && (word.size() == 4 || isKnown(word.chopped(1))) ? word.chopped(1) : word;
    return takesEs && !isKnown(word.chopped(1)) ? word.chopped(2) : word.chopped(1);
}

QString withoutEdOrIng(const QString& word)
{
    const int ending = word.endsWith(u"ed") ? 2 : word.endsWith(u"ing") ? 3 : 0;
    if (ending == 0 || word.size() < ending + 2 || isKnownVerb(word))
        return word;
    const QString root = word.chopped(ending);
    QStringList bases = {root + u'e', root};
    if (root.back() == root[root.size() - 2])
        bases << root.chopped(1);
    if (root.endsWith(u'i'))
        bases << root.chopped(1) + u'y';
    for (const QString& base : bases) {
        if ((listedClasses(base) & TestingVerb) != 0)
            return base;
    }
    const auto verb = std::ranges::find_if(bases, isVerb);
    if (verb != bases.end())
        return *verb;
    return root.size() > 3 && !isKnown(word) && isKnown(root) ? root : word;
}

/// "initialise" and "initialisation" are spelled with a z where that makes a known word.
QString americanised(const QString& word)
{
    const qsizetype ending = word.endsWith(u"ise") ? 2 : word.endsWith(u"isation") ? 6 : 0;
    if (ending == 0 || word.size() < ending + 5)
        return word;
    QString american = word;
    american[word.size() - ending] = u'z';
    return isKnown(american) ? american : word;
}

quint32 endingOf(const QString& word, const QString& base)
{
    if (word == base)
        return 0;
    if (word.endsWith(u's'))
        return EndsInS;
    if (word.endsWith(u"ing"))
        return EndsInIng;
    const bool respelled = word.endsWith(u"ise") || word.endsWith(u"yse");
    return !respelled && (word.endsWith(u"ed") || (!word.endsWith(u"our") && isVerb(base))) ? quint32{Past} : 0;
}

quint32 openClasses(const QString& word, const QString& base, quint32 listed)
{
    const int noun = wordnet::attestation(base, Part::Noun);
    const bool testing = (listed & TestingVerb) != 0;
    const int verb = std::max(wordnet::attestation(base, Part::Verb), testing || (noun == 0 && isVerb(base)) ? 1 : 0);
    const int adjective = word == base ? wordnet::attestation(word, Part::Adjective) : 0;
    quint32 classes = 0;
    if (noun > 0 || verb + adjective == 0)
        classes |= Noun;
    if (verb > 0)
        classes |= Verb;
    if (testing || (verb > noun && verb > adjective && (listed & MostlyNoun) == 0))
        classes |= MostlyVerb;
    if (adjective > 0 && adjective >= noun && !testing && (listed & MostlyNoun) == 0)
        classes |= Adjective;
    if (word.endsWith(u"ly") && noun + verb == 0 && word.size() > 4)
        classes |= Adverb;
    return classes;
}

QString foldedWord(QStringView written)
{
    return foldKey(written).replace(u'’', u'\'');
}

EnglishWord listedEntry(const QString& word, const QString& base)
{
    return {.key = keyOfCharacters(base),
            .classes = listedClasses(word),
            .keyLength = static_cast<std::uint8_t>(base.size())};
}

EnglishWord lookUp(QStringView written)
{
    const QString word = foldedWord(written);
    const QString base = lemma(word);
    EnglishWord entry = listedEntry(word, base);

    if (std::ranges::any_of(word, [](QChar c) { return !c.isLetter(); })) {
        entry.classes |= Noun;
    } else if ((entry.classes & (Stop | Particle)) == 0) {
        entry.classes |= listedClasses(base) & (MostlyNoun | Reporting | Intransitive | TestingVerb | TakesGerund);
        entry.classes |= endingOf(word, base) | openClasses(word, base, entry.classes);
    }
    return entry;
}

} // namespace

QString lemma(const QString& word)
{
    if (QString listed = listedLemma(word); !listed.isEmpty())
        return listed;
    if ((listedClasses(word) & (Stop | Uninflected)) != 0)
        return word;
    const QString singular = withoutS(word);
    return (listedClasses(singular) & Uninflected) != 0 ? singular : americanised(withoutEdOrIng(singular));
}

bool isInDictionary(const QString& word)
{
    return listedClasses(word) != 0 || isKnown(lemma(word)) || wordnet::attestation(word, Part::Adjective) > 0 ||
           (englishWord(word).classes & Adverb) != 0;
}

EnglishWord englishToken(QStringView written)
{
    thread_local KeyMap<EnglishWord> known(4096);
    const std::uint64_t hash = hashText(written);
    if (const EnglishWord* entry = known.find(hash))
        return *entry;
    const QString word = foldedWord(written);
    // Only WordNet can tell whether such a word is an adverb, and so a stop word.
    return known.insert(hash, word.endsWith(u"ly") ? lookUp(written) : listedEntry(word, lemma(word)));
}

EnglishWord englishWord(QStringView written)
{
    thread_local KeyMap<EnglishWord> known(4096);
    const std::uint64_t hash = hashText(written);
    const EnglishWord* entry = known.find(hash);
    return entry ? *entry : known.insert(hash, lookUp(written));
}

} // namespace tl

#include "core/text/english_words.h"
#include "core/text/tagged_words.h"

namespace tl::grammar {
namespace {

using enum EnglishWord::Class;

/// The first place from `at` on that holds none of the small words before a noun.
std::size_t skipToNoun(const Words& words, std::size_t at)
{
    while (isAny(tagAt(words, at), Tag::Determiner, Tag::Adverb, Tag::Particle, Tag::Number) ||
           (tagAt(words, at) == Tag::Adjective && tagAt(words, at + 1) == Tag::Number))
        ++at;
    return at;
}

/// The noun that "and", a slash or a comma joins to the one at `at`.
std::optional<std::size_t> nextConjunct(const Words& words, std::size_t at)
{
    if (++at >= words.size() || words[at].gap == Gap::Full)
        return std::nullopt;
    if (words[at].tag == Tag::Conjunction) {
        at = skipToNoun(words, at + 1);
        return tagAt(words, at) == Tag::Noun ? std::optional(at) : std::nullopt;
    }
    return words[at].gap != Gap::None && words[at].tag == Tag::Noun ? std::optional(at) : std::nullopt;
}

bool isFinite(const Word& word)
{
    return word.tag == Tag::Auxiliary || word.tag == Tag::Passive ||
           (word.tag == Tag::Verb && !word.isEnglish(EndsInIng | Reporting) && word.text != u"having");
}

/// Whether the noun at `at`, with its prepositional phrases, is the subject of a verb.
bool opensClause(const Words& words, std::size_t at)
{
    if (tagAt(words, at + 1) == Tag::Adjective)
        return true;
    bool prepositions = false;
    for (++at; isAny(tagAt(words, at), Tag::Preposition, Tag::Determiner, Tag::Noun, Tag::Number, Tag::Adverb); ++at)
        prepositions |= words[at].tag == Tag::Preposition;
    return tagAt(words, at) != Tag::None && isFinite(words[at]) && !(prepositions && words[at].tag == Tag::Passive);
}

std::vector<std::size_t> conjunctsFrom(const Words& words, std::size_t first)
{
    std::vector<std::size_t> nouns = {first};
    while (const auto next = nextConjunct(words, nouns.back()))
        nouns.push_back(*next);
    return nouns;
}

std::vector<std::size_t> objectsOf(const Words& words, std::size_t verb)
{
    const bool phrasal = tagAt(words, verb + 1) == Tag::Particle;
    if (words[verb].isEnglish(Intransitive) && !phrasal)
        return {};
    // "Create and start the cache": the last of the verbs has the object.
    std::size_t last = verb;
    while (tagAt(words, last + 1) == Tag::Conjunction && tagAt(words, last + 2) == Tag::Verb)
        last += 2;
    if (last + 1 < words.size() && words[last + 1].gap == Gap::List && words[last + 1].tag == Tag::Verb)
        ++last;
    const std::size_t first = skipToNoun(words, last + 1);
    if (tagAt(words, first) != Tag::Noun)
        return {};
    std::vector<std::size_t> objects = conjunctsFrom(words, first);
    if (opensClause(words, objects.back())) {
        if (words[verb].isEnglish(Reporting))
            return {};
        if (objects.size() > 1)
            objects.pop_back();
    }
    return objects;
}

/// "shut down" is one verb.
TokenRange verbAt(const Words& words, std::size_t at)
{
    TokenRange range = words[at].range;
    if (tagAt(words, at + 1) == Tag::Particle && words[at + 1].range.first == range.end())
        ++range.count;
    return range;
}

} // namespace

void relateEnglish(const Words& words, std::vector<Arc>& arcs)
{
    std::vector<std::size_t> subjects;
    // Nouns before this place are objects or subjects already.
    std::size_t taken = 0;
    bool governed = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const Word& word = words[at];
        const bool opens =
            word.gap == Gap::Full || word.gap == Gap::Comma || isAny(word.tag, Tag::Subordinator, Tag::To);
        if (opens && at >= taken) {
            subjects.clear();
            governed = false;
        }
        if (isAny(word.tag, Tag::Preposition, Tag::To)) {
            governed = true;
        } else if (word.tag == Tag::Pronoun && !governed) {
            subjects.clear();
        } else if (word.tag == Tag::Noun && at >= taken) {
            if (!governed && opensClause(words, conjunctsFrom(words, at).back())) {
                subjects = conjunctsFrom(words, at);
                taken = subjects.back() + 1;
            }
            governed = false;
        } else if (isAny(word.tag, Tag::Verb, Tag::Passive)) {
            governed = false;
            if (word.isEnglish(Reporting) && word.tag == Tag::Verb && !word.isEnglish(EndsInS))
                subjects.clear();
            for (const std::size_t subject : subjects)
                arcs.push_back({Dependency::Nsubj, verbAt(words, at), words[subject].range});
            if (tagAt(words, at + 1) != Tag::Conjunction)
                subjects.clear();
            for (const std::size_t object : word.tag == Tag::Verb ? objectsOf(words, at) : std::vector<std::size_t>()) {
                arcs.push_back({Dependency::Dobj, verbAt(words, at), words[object].range});
                taken = object + 1;
            }
        }
    }
}

} // namespace tl::grammar

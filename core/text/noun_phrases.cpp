#include "core/text/english_words.h"
#include "core/text/tagged_words.h"

namespace tl::grammar {
namespace {

struct Phrase {
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t head = 0;
};

/// In 参数wal_level the Latin word names the thing, as "r1" does in "router r1".
bool names(const Word& word, const Word& before)
{
    return word.label || word.tag == Tag::Number || (before.han && !word.han && before.tag == Tag::Noun);
}

/// In "the routes R1 sent" and "参数a值" the name ends one phrase.
bool continuesPhrase(const Words& words, std::size_t first, std::size_t at)
{
    if (tagAt(words, at) == Tag::None || !words[at].isNominal())
        return false;
    const Word& before = words[at - 1];
    return !(at - first > 1 && before.tag == Tag::Number && words[at - 2].tag == Tag::Noun &&
             words[at].tag == Tag::Adjective);
}

Phrase phraseAt(const Words& words, std::size_t first)
{
    Phrase phrase = {first, first + 1, first};
    while (continuesPhrase(words, first, phrase.end))
        ++phrase.end;
    phrase.head = phrase.end - 1;
    const auto hasNounBefore = [&](std::size_t at) {
        return std::any_of(words.begin() + first, words.begin() + at,
                           [](const Word& word) { return word.tag == Tag::Noun && !word.label; });
    };
    while (phrase.head > first && hasNounBefore(phrase.head) &&
           (names(words[phrase.head], words[phrase.head - 1]) || words[phrase.head].tag == Tag::Adjective))
        --phrase.head;
    return phrase;
}

bool isAcronym(const Word& word)
{
    return word.text.size() > 1 && (word.text[1].isUpper() || word.label);
}

/// The phrase whose head a lone word shares: "IPv4 and IPv6 routes", "cache and core devices", 相同的类型.
std::optional<Phrase> sharedPhrase(const Words& words, const Phrase& left)
{
    const Word& lone = words[left.first];
    if (left.end - left.first > 1 || left.end >= words.size() || lone.tag == Tag::Number)
        return std::nullopt;
    const Tag link = tagAt(words, left.end);
    const bool joined = link == Tag::Conjunction || (link == Tag::De && lone.tag == Tag::Adjective);
    const std::size_t next = left.end + (joined ? 1 : 0);
    if ((joined ? tagAt(words, next) == Tag::None : words[next].gap != Gap::List) || !words[next].isNominal())
        return std::nullopt;
    const Phrase right = phraseAt(words, next);
    const bool plural = words[right.head].isEnglish(EnglishWord::EndsInS) && !lone.isEnglish(EnglishWord::EndsInS);
    const bool parallel = lone.tag == Tag::Adjective || plural || (isAcronym(lone) && isAcronym(words[next]));
    return link == Tag::De || (right.head > next && parallel) ? std::optional(right) : std::nullopt;
}

} // namespace

Words reduceNounPhrases(const Words& words, std::vector<Arc>& arcs)
{
    Words reduced;
    reduced.reserve(words.size());
    for (std::size_t first = 0; first < words.size();) {
        if (!words[first].isNominal()) {
            reduced.push_back(words[first++]);
            continue;
        }
        Phrase phrase = phraseAt(words, first);
        phrase = sharedPhrase(words, phrase).value_or(phrase);
        Word head = words[phrase.head];
        for (std::size_t at = first; at < phrase.head && head.tag != Tag::Number; ++at) {
            if (isAny(words[at].tag, Tag::Noun, Tag::Adjective)) {
                arcs.push_back({words[at].tag == Tag::Noun ? Dependency::Compound : Dependency::Amod, head.range,
                                words[at].range});
                head.tag = Tag::Noun;
            }
        }
        head.gap = words[first].gap;
        reduced.push_back(head);
        // It says something of the noun: "no errors present".
        if (phrase.head + 1 < phrase.end && words[phrase.end - 1].tag == Tag::Adjective)
            reduced.push_back(words[phrase.end - 1]);
        first = phrase.end;
    }
    return reduced;
}

} // namespace tl::grammar

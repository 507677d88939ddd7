#include "core/text/chinese_words.h"
#include "core/text/tagged_words.h"

namespace tl::grammar {
namespace {

/// How many words may stand between the start of a relative clause and its 的.
constexpr std::size_t longestRelative = 4;

/// The 的 that closes a clause or a phrase that begins at `at`, and so makes it describe a noun.
std::optional<std::size_t> closingDe(const Words& words, std::size_t at)
{
    for (std::size_t next = at + 1; next <= at + longestRelative; ++next) {
        const Tag tag = tagAt(words, next);
        if (tag == Tag::De)
            return next;
        if (isAny(tag, Tag::None, Tag::Subordinator, Tag::Whether))
            break;
    }
    return std::nullopt;
}

/// The head of the noun phrase that begins at `at`. It comes last: 配置文件中参数的值.
std::optional<std::size_t> headFrom(const Words& words, std::size_t at)
{
    std::optional<std::size_t> head;
    for (bool open = true;; ++at) {
        const Tag tag = tagAt(words, at);
        if (tag == Tag::Noun && open) {
            head = at;
            open = false;
        } else if (isAny(tag, Tag::De, Tag::Determiner) ||
                   (tag == Tag::Localizer &&
                    (!head || isAny(tagAt(words, at + 1), Tag::Noun, Tag::De, Tag::Determiner)))) {
            open = true;
        } else if (isAny(tag, Tag::Verb, Tag::Preposition, Tag::Adverb, Tag::To) && closingDe(words, at) &&
                   (open || tagAt(words, at + 1) != Tag::Noun)) {
            at = *closingDe(words, at);
            open = true;
        } else if (!isAny(tag, Tag::Particle, Tag::Number, Tag::Adjective)) {
            return head;
        }
    }
}

std::vector<std::size_t> headsFrom(const Words& words, std::size_t at)
{
    std::vector<std::size_t> heads;
    for (auto head = headFrom(words, at); head;) {
        heads.push_back(*head);
        const std::size_t next = *head + 1;
        if (tagAt(words, next) == Tag::Conjunction)
            head = headFrom(words, next + 1);
        else if (next < words.size() && words[next].gap == Gap::List && words[next].tag == Tag::Noun)
            head = next;
        else
            break;
    }
    return heads;
}

/// Whether something is said of the noun at `at`: 业务是否创建成功, 业务已删除.
bool opensClause(const Words& words, std::size_t at)
{
    return isAny(tagAt(words, at + 1), Tag::Whether, Tag::Auxiliary, Tag::Adverb, Tag::Verb, Tag::Result, Tag::To);
}

std::vector<std::size_t> objectsOf(const Words& words, std::size_t verb)
{
    std::size_t last = verb;
    while (isAny(tagAt(words, last + 1), Tag::Conjunction, Tag::Subordinator) && tagAt(words, last + 2) == Tag::Verb)
        last += 2;
    if (isAny(tagAt(words, last + 1), Tag::De, Tag::To) ||
        (tagAt(words, last + 1) == Tag::Localizer && tagAt(words, last + 2) == Tag::De))
        return {};
    std::vector<std::size_t> objects = headsFrom(words, last + 1);
    if (objects.empty() || (words[verb].isChinese(ChineseWord::Reporting) && opensClause(words, objects.back())))
        return {};
    // In 运行集群的用户检查状态 the first verb only describes the subject.
    if (tagAt(words, last + 1) == Tag::Noun && tagAt(words, last + 2) == Tag::De &&
        isAny(tagAt(words, objects.back() + 1), Tag::Verb, Tag::Preposition))
        return {last + 1};
    return objects;
}

} // namespace

void relateChinese(const Words& words, std::vector<Arc>& arcs)
{
    std::vector<std::size_t> subjects;
    // The objects that 把 has put before their verb.
    std::vector<std::size_t> fronted;
    // Nouns before this place have their role already.
    std::size_t taken = 0;
    const auto take = [&](std::vector<std::size_t> nouns) {
        taken = nouns.empty() ? taken : std::max(taken, nouns.back() + 1);
        return nouns;
    };
    const auto relate = [&](Dependency kind, const Word& verb, const std::vector<std::size_t>& nouns) {
        for (const std::size_t noun : nouns)
            arcs.push_back({kind, verb.range, words[noun].range});
    };
    for (std::size_t at = 0; at < words.size(); ++at) {
        const Word& word = words[at];
        if (word.gap > Gap::List) {
            subjects.clear();
            fronted.clear();
        }
        if (word.tag == Tag::Disposal) {
            fronted = take(headsFrom(words, at + 1));
        } else if (isAny(word.tag, Tag::Preposition, Tag::Auxiliary, Tag::To)) {
            if (tagAt(words, at + 1) == Tag::Noun)
                take({at + 1});
        } else if (word.tag == Tag::Noun && at >= taken && tagAt(words, at + 1) != Tag::Localizer) {
            subjects = {at};
        } else if (word.tag == Tag::Verb) {
            if (at >= taken) {
                relate(Dependency::Nsubj, word, std::exchange(subjects, {}));
                if (!fronted.empty()) {
                    relate(Dependency::Dobj, word, std::exchange(fronted, {}));
                    continue;
                }
                relate(Dependency::Dobj, word, take(objectsOf(words, at)));
            } else if (tagAt(words, at + 1) == Tag::Noun) {
                // Inside a relative clause, or the second of two verbs with one object.
                relate(Dependency::Dobj, word, {at + 1});
            }
        }
    }
}

} // namespace tl::grammar

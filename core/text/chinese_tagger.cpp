#include "core/text/chinese_words.h"
#include "core/text/english_words.h"
#include "core/text/tagged_words.h"

namespace tl::grammar {
namespace {

using enum ChineseWord::Class;

constexpr quint32 sureVerb = Verb | Reporting;

/// The tag that a word has by itself. Each that may be a verb is a noun until its place shows otherwise.
Tag lexicalTag(const Word& word)
{
    static constexpr std::pair<quint32, Tag> tags[] = {{De, Tag::De},
                                                       {Disposal, Tag::Disposal},
                                                       {Passive, Tag::Auxiliary},
                                                       {Whether, Tag::Whether},
                                                       {Conjunction, Tag::Conjunction},
                                                       {Sequence, Tag::Subordinator},
                                                       {Preposition, Tag::Preposition},
                                                       {Complement, Tag::To},
                                                       {Localizer, Tag::Localizer},
                                                       {Adverb, Tag::Adverb},
                                                       {Aspect, Tag::Particle},
                                                       {Determiner, Tag::Determiner},
                                                       {Result, Tag::Result},
                                                       {Adjective, Tag::Adjective}};
    for (const auto& [classes, tag] : tags) {
        if (word.isChinese(classes))
            return tag;
    }
    return word.isEnglish(EnglishWord::Stop) && word.text.size() > 1 ? Tag::Preposition : word.tag;
}

bool isVerbAt(const Words& words, std::size_t at, bool hasVerb)
{
    const Word& word = words[at];
    const Tag previous = word.gap == Gap::None ? words[at - 1].tag : Tag::None;
    const Tag next = tagAt(words, at + 1);
    const bool nextIsVerb = next != Tag::None && words[at + 1].isChinese(sureVerb);
    if (!word.han)
        return previous == Tag::None && word.isEnglish(EnglishWord::TestingVerb) && next == Tag::Noun &&
               words[at + 1].han && !nextIsVerb;
    const bool sure = word.isChinese(sureVerb);
    if (!sure && !word.isChinese(MaybeVerb))
        return false;
    // 导出的数据, 修改后的值
    const bool relative = next == Tag::De || (next == Tag::Localizer && tagAt(words, at + 2) == Tag::De);
    switch (previous) {
    case Tag::De:
    case Tag::Adjective:
        return false;
    case Tag::Determiner:
    case Tag::Preposition:
        return sure && relative;
    case Tag::To:
        return sure && (relative || (!hasVerb && next != Tag::None));
    case Tag::Verb:
        return (sure && relative) || (words[at - 1].isChinese(Catenative) && sure) ||
               (words[at - 1].isChinese(Reporting) && next == Tag::Result);
    case Tag::Noun:
    case Tag::Number:
        if (isAny(next, Tag::Result, Tag::Particle))
            return true;
        // 在指定输出路径下
        if (words[at - 1].isChinese(Verb) && !words[at - 1].isChinese(Noun) && !relative)
            return false;
        return sure && (relative || next == Tag::To || (!hasVerb && next != Tag::Whether) ||
                        isAny(next, Tag::Noun, Tag::Adjective, Tag::Determiner, Tag::Number));
    case Tag::Conjunction:
        return sure || (at >= 2 && words[at - 2].tag == Tag::Verb);
    case Tag::None:
    case Tag::Localizer:
    case Tag::Subordinator:
        return sure || (!nextIsVerb && word.text.size() > 1);
    default:
        return true;
    }
}

} // namespace

void tagChinese(Words& words)
{
    for (Word& word : words)
        word.tag = lexicalTag(word);
    // 正确的密码, 报错信息
    for (std::size_t at = 0; at < words.size(); ++at) {
        const Tag next = tagAt(words, at + 1);
        if (words[at].tag == Tag::Result &&
            (next == Tag::De || (next == Tag::Noun && !words[at + 1].isChinese(sureVerb))))
            words[at].tag = Tag::Adjective;
    }
    bool hasVerb = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        Word& word = words[at];
        if (word.gap > Gap::List || isAny(word.tag, Tag::Subordinator, Tag::Whether, Tag::Disposal))
            hasVerb = false;
        if (word.tag == Tag::Noun && isVerbAt(words, at, hasVerb)) {
            word.tag = Tag::Verb;
            hasVerb = true;
        }
    }
}

} // namespace tl::grammar

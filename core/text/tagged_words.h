#pragma once

#include "core/text/grammar.h"

/// The stages of parseSentence(): words, their parts of speech, noun phrases, and the relations between these.
namespace tl::grammar {

enum class Tag : quint8 {
    Noun,
    Adjective,
    Number,
    Pronoun,
    Verb,
    /// A passive participle.
    Passive,
    Auxiliary,
    Adverb,
    Particle,
    Determiner,
    Preposition,
    Subordinator,
    To,
    Conjunction,
    /// 的
    De,
    /// 把
    Disposal,
    /// 是否
    Whether,
    /// 中, 后
    Localizer,
    /// 成功, 正确
    Result,
    /// Beyond either end of the clause.
    None,
};

/// The punctuation before a word.
enum class Gap : quint8 {
    None,
    /// A slash or an enumeration comma.
    List,
    Comma,
    Full,
};

/// An identifier, a hyphenated word, a Chinese word or a plain one.
struct Word {
    TokenRange range;
    QStringView text;
    /// EnglishWord::Class bits, or ChineseWord::Class bits where `han` is set.
    quint32 classes = 0;
    bool han = false;
    /// It reads as a thing's name or number, and so heads no phrase that has a better noun: "r1" in "router r1".
    bool label = false;
    Gap gap = Gap::None;
    Tag tag = Tag::Noun;

    bool isEnglish(quint32 any) const { return !han && (classes & any) != 0; }
    bool isChinese(quint32 any) const { return han && (classes & any) != 0; }
    bool isNominal() const { return tag == Tag::Noun || tag == Tag::Adjective || tag == Tag::Number; }
};

using Words = std::vector<Word>;

/// The words of a segmented sentence: first those outside brackets, then those of each pair of brackets.
std::vector<Words> splitWords(QStringView text, Tokens tokens);

void tagEnglish(Words& words);
void tagChinese(Words& words);

/// Reduces each noun phrase to its head, and adds the arcs from its modifiers.
Words reduceNounPhrases(const Words& words, std::vector<Arc>& arcs);

/// Add the arcs from objects and subjects, given the words that reduceNounPhrases() leaves.
void relateEnglish(const Words& words, std::vector<Arc>& arcs);
void relateChinese(const Words& words, std::vector<Arc>& arcs);

/// Adds an arc for each abbreviation or translation in brackets, given tokens whose verbs are marked.
void findDefinitions(QStringView text, Tokens tokens, std::vector<Arc>& arcs);

/// The tag of words[at], or None if punctuation stands before it or there is no such word.
inline Tag tagAt(const Words& words, std::size_t at)
{
    return at < words.size() && words[at].gap == Gap::None ? words[at].tag : Tag::None;
}

template <typename... Tags>
bool isAny(Tag tag, Tags... tags)
{
    return ((tag == tags) || ...);
}

} // namespace tl::grammar

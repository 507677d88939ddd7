#pragma once

#include "core/text/grammar.h"

namespace tl {

struct ChineseWord {
    enum Class : quint32 {
        // The classes of chinese.txt, in the order in which chinese_words.cpp names them.
        De = 1 << 0,
        Disposal = 1 << 1,
        Passive = 1 << 2,
        Whether = 1 << 3,
        Conjunction = 1 << 4,
        /// It opens a new clause.
        Sequence = 1 << 5,
        Preposition = 1 << 6,
        /// It ends an object: 为, 到.
        Complement = 1 << 7,
        Localizer = 1 << 8,
        Adverb = 1 << 9,
        Aspect = 1 << 10,
        Determiner = 1 << 11,
        Result = 1 << 12,
        Adjective = 1 << 13,
        Noun = 1 << 14,
        /// It can take a whole clause.
        Reporting = 1 << 15,
        /// A verb that follows it is still a verb.
        Catenative = 1 << 16,
        Verb = 1 << 17,
        /// Only the dictionary calls it a verb, as it does many a noun.
        MaybeVerb = 1 << 18,
        /// It is common in text on any subject.
        Everyday = 1 << 19,

        Stop = (Determiner << 1) - 1,
    };
};

/// The ChineseWord::Class bits of a word; 0 if it is unknown. The first call reads the dictionary.
quint32 chineseClasses(TermKey word);

/// Cuts each run of Chinese characters into its most probable words, keeping each of `terms` whole, and marks the
/// tokens InsideWord and Stop accordingly.
void segmentChinese(std::span<Token> tokens, std::span<const TokenRange> terms);

} // namespace tl

#pragma once

#include "core/text/tokens.h"

namespace tl {

/// What the word lists and WordNet say of one English word form.
struct EnglishWord {
    enum Class : quint32 {
        // The classes of english.txt, in the order in which english_words.cpp names them.
        Determiner = 1 << 0,
        Preposition = 1 << 1,
        Subordinator = 1 << 2,
        /// A preposition that may also open a clause.
        EitherWay = 1 << 3,
        To = 1 << 4,
        Conjunction = 1 << 5,
        Be = 1 << 6,
        Have = 1 << 7,
        Modal = 1 << 8,
        Pronoun = 1 << 9,
        Adverb = 1 << 10,
        Particle = 1 << 11,
        Adjective = 1 << 12,
        MostlyNoun = 1 << 13,
        Reporting = 1 << 14,
        Intransitive = 1 << 15,
        TestingVerb = 1 << 16,
        Uninflected = 1 << 17,
        /// A verb or a preposition after which an -ing form is a verb.
        TakesGerund = 1 << 18,
        // What its lemma can be.
        Noun = 1 << 19,
        Verb = 1 << 20,
        MostlyVerb = 1 << 21,
        // Its ending.
        EndsInS = 1 << 22,
        Past = 1 << 23,
        EndsInIng = 1 << 24,

        Stop = (Adverb << 1) - 1,
    };

    TermKey key = 0;
    quint32 classes = 0;
    std::uint8_t keyLength = 0;
};

/// Of a word as it is written. Each thread remembers the words that it has looked up.
EnglishWord englishWord(QStringView written);
/// The same key, and only as many classes as tell a stop word. It is quicker, since it seldom asks WordNet.
EnglishWord englishToken(QStringView written);

/// Whether the dictionary has a folded word or its lemma. englishWord() takes any other for a noun.
bool isInDictionary(const QString& word);

} // namespace tl

#pragma once

#include "core/text/tokens.h"

namespace tl {

/// Tokens of one sentence.
struct TokenRange {
    std::uint16_t first = 0;
    std::uint16_t count = 0;

    int end() const { return first + count; }
    Tokens of(Tokens sentence) const { return sentence.subspan(first, count); }
};

enum class Dependency : std::uint16_t {
    /// An adjective and the noun that it modifies.
    Amod,
    /// A noun and the noun that it modifies.
    Compound,
    /// A direct object and its verb.
    Dobj,
    /// A subject, active or passive, and its verb.
    Nsubj,
    /// A term in brackets and the term before them, which it abbreviates, spells out or translates.
    Definition,
};

/// A grammatical relation between two words of a sentence.
struct Arc {
    Dependency kind = Dependency::Dobj;
    TokenRange head;
    TokenRange dependent;
};

/// A shallow analysis of one English, Chinese or mixed sentence. It marks the Chinese words and the verbs in `tokens`,
/// whose positions refer to `text`. Each of `terms` is kept as one Chinese word. Any thread may call it.
std::vector<Arc> parseSentence(QStringView text, std::span<Token> tokens, std::span<const TokenRange> terms = {});

/// As tokenize(), with the Chinese words marked as parseSentence() marks them.
std::vector<Token> segment(QStringView text);

} // namespace tl

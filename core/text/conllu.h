#pragma once

#include "core/text/grammar.h"

namespace tl {

/// A sentence as a team's own parser analysed it. The arcs refer to tokenize(text).
struct ParsedSentence {
    QString text;
    std::vector<Arc> arcs;
};

/// Reads CoNLL-U, and keeps the amod, compound, obj and nsubj relations. Throws Error with `file` and the line.
std::vector<ParsedSentence> parseConllu(const QString& content, const QString& file);

} // namespace tl

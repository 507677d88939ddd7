#pragma once

#include "core/base/error.h"
#include "core/code/read/syntax_tree.h"

namespace tl::code {

/// A language's parser.
struct Grammar {
    struct Rewrite {
        QStringView pattern;
        QStringView replacement = {};
    };

    const TSLanguage* parser = nullptr;
    /// Turns syntax that is newer than the parser into older syntax that reads the same to us.
    std::vector<Rewrite> newerSyntax = {};
};

/// Parses a text. Statements with a syntax error are left out, with a warning, and all other lines keep their numbers.
/// Throws Error if so many are broken that the text is hardly in this language.
SyntaxTree parseSoundStatements(const Grammar& grammar, const QString& text, Warnings& warnings);

} // namespace tl::code

#pragma once

#include "core/code/read/syntax_tree.h"

namespace tl::code {

/// How the code under test is built in one language. Each list of words or node types has spaces between them.
struct SourceSyntax {
    struct Grammar {
        /// Of file names, without the dot.
        QStringView endings;
        const TSLanguage* (*load)();
    };

    std::vector<Grammar> grammars;
    /// The node types of functions, named or not.
    QStringView functions;
    /// The node types, such as classes, whose name goes before that of the functions inside them.
    QStringView scopes = {};
    QStringView scopeSeparator = u".";
    /// The name of such a node; empty if it has none.
    QString (*nameOf)(const Node& node, const Node& parent) = [](const Node& node, const Node&) {
        return node.field("name").text();
    };
    /// The functions that describe a value for a failure's message, each followed by the words that call it on purpose.
    std::vector<QStringView> describers = {};
};

struct SourceLanguage {
    /// Null for a file in none of the languages.
    const SourceSyntax* syntax = nullptr;
    const TSLanguage* grammar = nullptr;
};

SourceLanguage sourceLanguageOf(const QString& path);

/// Whether a list with spaces between its words has this one.
bool isListed(QStringView list, std::string_view word);

const SourceSyntax& pythonSyntax();
const SourceSyntax& goSyntax();
const SourceSyntax& javaSyntax();
const SourceSyntax& typeScriptSyntax();
const SourceSyntax& cppSyntax();

} // namespace tl::code

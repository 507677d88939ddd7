#pragma once

#include "core/code/read/syntax_tree.h"

#include <QStringList>

namespace tl::code {

/// What small changes need to know of a language.
struct MutationRules {
    /// The node types of the statements that may be removed, and what stands in the place of one.
    QStringView statements;
    QStringView emptyStatement = u";";
    /// The node types of lists of statements.
    QStringView blocks;
    /// The condition of a branch or a loop; missing for any other node.
    Node (*conditionOf)(const Node& node) = [](const Node& node) { return node.field("condition"); };
    QStringView truth = u"true";
    QStringView falsehood = u"false";
    /// %1 is a condition.
    QStringView negation = u"!(%1)";
    QStringView nothing = u"null";
    QStringView numbers;
    /// The node types of calls, which have a field "arguments", and of `a.b`, whose last child is the member.
    QStringView calls;
    QStringView members;
    /// The node types whose names declare variables, each as TYPE or as TYPE.FIELD.
    QStringView bindings;
    /// The statements that end a function at once, with each value that is worth trying; none if it cannot be emptied.
    QStringList (*earlyReturns)(const Node& function);
    /// A statement that ends the test.
    QStringView failure;
    /// Whether a function's body is in braces.
    bool hasBraces = true;
};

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
    MutationRules mutations;
};

struct SourceLanguage {
    /// Null for a file in none of the languages.
    const SourceSyntax* syntax = nullptr;
    const TSLanguage* grammar = nullptr;
};

SourceLanguage sourceLanguageOf(const QString& path);

/// Whether a list with spaces between its words has this one.
bool isListed(QStringView list, std::string_view word);

/// Whether a node, or any inside it, has one of these types.
bool holdsNode(const Node& node, QStringView types);

const SourceSyntax& pythonSyntax();
const SourceSyntax& goSyntax();
const SourceSyntax& javaSyntax();
const SourceSyntax& typeScriptSyntax();
const SourceSyntax& cppSyntax();

} // namespace tl::code

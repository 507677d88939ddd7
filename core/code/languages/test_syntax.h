#pragma once

#include "core/code/read/syntax_tree.h"

namespace tl::code {

/// One name that a file imports. Those with the same `before` and `after` are written as one statement.
struct ImportedName {
    /// "*" for a wildcard, and for an import that is made only for its effect.
    QString name;
    QString before;
    QString item = {};
    QString after = {};
};

/// How a language's test files are taken apart and written, for drafts.
/// Each list has node types with spaces between them. "type.field" means that field of such a node, and "type.*" each
/// of its children.
struct TestSyntax {
    const TSLanguage* (*grammarOf)(const QString& path);

    QStringView names;
    /// Where a name refers to nothing of the file's, where it is declared, and where an earlier one gets a new value.
    QStringView labels = {};
    QStringView declarations;
    QStringView assignments = {};
    /// What stands between those places and their names, such as a tuple.
    QStringView patterns = {};
    /// Where the value of a declaration or an assignment stands.
    QStringView values;
    QStringView scopes;
    QStringView blocks;
    /// What may stand in place of a block, as the expression of a lambda does.
    QStringView shortBodies = {};
    QStringView strings;
    QStringView numbers;
    QStringView calls;
    QStringView keywordArguments = {};
    /// The lists whose children are a function's parameters, and those that hold its fixtures.
    QStringView parameterLists = {};
    QStringView fixtureLists = {};
    QStringView decorators = {};
    QStringView imports = {};
    std::vector<ImportedName> (*namesOfImport)(const Node& statement) = nullptr;

    /// Regular expressions for the start of a statement that prepares every test, and for one that checks.
    QStringView hooks;
    QStringView assertions;
    /// A test file with one empty test, for a suite that has no code to learn from.
    QStringView blankFile;
    /// %1 is the file's name in snake case, and %2 in camel case.
    QStringView fileName;
    /// A statement that fails with the message %1, and lets later ones compile.
    QStringView failure;
    QStringView nothing;
    /// What stands before a value to give it the name %1.
    QStringView binding;
    /// A statement that uses the variable %1, where an unused one is an error.
    QStringView discard = {};
    /// A step definition with no body. %1 is Given, When or Then, %2 is that in lower case, and %3 is its pattern, in
    /// which the two fields take a quoted text and a whole number.
    QStringView stepDefinition;
    QStringView textField = u"{string}";
    QStringView numberField = u"{int}";
    QStringView importSeparator = u", ";
    /// The characters that begin an interpolation in a string, beside quotes and the backslash.
    QStringView escaped = {};
    /// Whether a variable ends with its block.
    bool hasBlockScopes = true;
    /// Whether a file's class is named after it.
    bool namesClassAfterFile = false;
    /// Imports a top-level name. `module` is as Definition::module has it, and `relative` is the path from the
    /// importer's folder to the module's file.
    ImportedName (*importOf)(const QString& name, const QString& module, const QString& relative) = nullptr;
};

const TestSyntax& pythonTests();
const TestSyntax& javaTests();
const TestSyntax& typeScriptTests();
const TestSyntax& goTests();
const TestSyntax& rubyTests();

} // namespace tl::code

#pragma once

#include "core/code/languages/language.h"
#include "core/code/languages/test_syntax.h"

#include <span>

namespace tl::code {

/// A part of a file's text, up to but without `end`.
struct Span {
    qsizetype start = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - start; }
    bool contains(Span other) const { return start <= other.start && other.end <= end; }
    bool operator==(const Span&) const = default;
};

/// A statement or a declaration, with those of its last block.
struct Statement {
    enum class Kind { Plain, Import, Group, Test };

    Kind kind = Kind::Plain;
    Span span = {};
    int line = 0;
    int lastLine = 0;
    /// What lies between its head and its tail; empty if it has no block.
    Span body = {};
    /// Whether the body is an expression with no braces around it.
    bool hasShortBody = false;
    std::vector<Statement> inner = {};
    /// What it declares or assigns, if it is that simple.
    Span value = {};
    /// Of a test: its name, or its title with the quotes.
    Span name = {};
    std::vector<ImportedName> imports = {};

    bool hasBody() const { return body.end > 0; }
    Span head() const { return {span.start, hasBody() ? body.start : span.end}; }
    Span tail() const { return {hasBody() ? body.end : span.end, span.end}; }
};

/// A test file, taken apart so that its statements can be used in another.
class TestFile {
public:
    struct Name {
        enum class Role { Use, Declaration, Assignment };

        Span span;
        /// A member of the test's own object is written "self.name".
        QString text;
        Role role = Role::Use;
        /// Where a declaration holds.
        Span scope = {};
    };

    struct Literal {
        Span span;
        /// Without quotes and escapes.
        QString value;
        bool isNumber = false;
        /// The keyword or key that it is given for.
        QString keyword = {};
    };

    struct Argument {
        QString keyword;
        Span value;
        /// With its keyword.
        Span span;
    };

    struct CallSite {
        Span span;
        QString name;
        /// Empty if it has none.
        Span receiver;
        /// With the brackets.
        Span list;
        std::vector<Argument> arguments;
    };

    /// The path's ending must be that of a language with a TestSyntax. Throws Error if the text cannot be read.
    TestFile(const QString& path, const QString& text);

    const QString& path() const { return m_path; }
    const Language& language() const { return *m_language; }
    const TestSyntax& syntax() const { return *m_language->testSyntax; }
    const Statement& root() const { return m_root; }

    QString textOf(Span span) const { return m_text.mid(span.start, span.size()); }
    /// The spaces that begin the line of an offset.
    QString indentAt(qsizetype offset) const;
    /// Both count from 0.
    std::pair<int, int> lineAndColumnOf(qsizetype offset) const;

    /// Each in the order of the text.
    std::span<const Name> namesIn(Span span) const;
    std::span<const Literal> literalsIn(Span span) const;
    std::vector<const CallSite*> callsIn(Span span) const;
    std::vector<Span> decoratorsIn(Span span) const;

    /// The names that a part declares for the code after it.
    QStringList declaredIn(Span span) const;
    /// The names that a part takes from the code around it. `value` is evaluated before the part's own declarations.
    QStringList freeNamesIn(Span span, Span value = {}) const;

    /// The last list of parameters in a head, with its brackets; empty if there is none.
    Span parameterListOf(const Statement& function) const;
    /// The parameters by which a test or a hook gets fixtures, each with its whole declaration.
    std::vector<std::pair<QString, Span>> fixturesOf(const Statement& function) const;

    /// The root, the groups, and the test or hook around a line.
    std::vector<const Statement*> ancestryAt(int line) const;
    bool imports(const QString& name) const;
    bool isHook(const Statement& statement) const;
    bool isAssertion(const Statement& statement) const;

private:
    friend class TestFileReader;

    QString m_path;
    QString m_text;
    const Language* m_language;
    Statement m_root;
    std::vector<Name> m_names;
    std::vector<Literal> m_literals;
    std::vector<CallSite> m_calls;
    std::vector<Span> m_decorators;
    std::vector<Span> m_parameterLists;
    std::vector<Span> m_fixtures;
};

} // namespace tl::code

#pragma once

#include "core/code/read/syntax_tree.h"
#include "core/code/summary.h"

#include <QHash>

#include <functional>
#include <optional>

namespace tl::code {

/// Builds a Summary while it walks a syntax tree. A language supplies the meaning of its nodes.
class TreeReader {
public:
    virtual ~TreeReader() = default;

    Summary read(const TSLanguage* grammar, const QString& text);

protected:
    /// Returns false to have the node's children visited instead.
    virtual bool handle(const Node& node) = 0;
    virtual QString expression(const Node& node) const = 0;
    /// The text that a node spells, with "{}" for its computed parts; nothing if it is no text.
    virtual std::optional<QString> literal(const Node& node) const = 0;

    /// Whether a node is a name, or a chain of names, that could be a function handed to another.
    virtual bool isName(const Node& node) const = 0;
    /// The object that a call is made on; false if it names none.
    virtual Node objectOf(const Node& call) const = 0;
    /// An argument's keyword, which is empty for a positional one, and its value.
    virtual std::pair<QString, Node> splitArgument(const Node& argument) const { return {{}, argument}; }

    void visit(const Node& node);
    void visitChildren(const Node& node);
    /// Visits a sequence of statements.
    void visitBlock(const Node& block);

    /// Adds a scope below the current one, and makes it current while `fill` runs.
    void inScope(Scope::Kind kind, const QString& name, const Node& node, const std::function<void()>& fill);
    /// Good until the next scope is added.
    Scope& scope() { return m_summary.scopes[m_current]; }
    Scope& scopeAt(int index) { return m_summary.scopes[index]; }
    /// The nearest class around the current scope, or else the file.
    int enclosingClass() const;

    /// Records a call, with the calls in its receiver and its arguments, and returns the index of its event.
    int addCall(const Node& call, const QString& target, const Node& receiver, const Node& arguments);
    /// Says which names get the results of `value`, in case it is a call. It must be visited next.
    void expectResults(const Node& value, const std::vector<Node>& names);
    /// Says that the events added since a call lie in its block.
    void endBlockOf(int call);
    /// Records a name that may be a function, unless it is a variable of the current scope.
    void addMention(const Node& node);

    /// Gives a name of the current scope, or of `owner`, the value of an expression. An empty value only declares it.
    void bind(const QString& name, const QString& value, std::optional<int> owner = {});
    void bindImport(const QString& name, const QString& module, const QString& member = {});
    /// As bind(), and remembers a text for literal().
    void assign(const QString& name, const Node& value);
    /// The text last assigned to a variable.
    std::optional<QString> textOf(const QString& variable) const;
    /// The operands of a chain of "+", joined, if any is text.
    std::optional<QString> joined(const Node& sum) const;

private:
    void addComment(const Node& comment);

    Summary m_summary;
    int m_current = 0;
    int m_statement = 0;
    int m_lastCommentLine = 0;
    QString m_outermostCall;
    Node m_expectedCall;
    QStringList m_expectedResults;
    /// The current scope's variables, with the values that they were given.
    QHash<QString, QStringList> m_variables;
    QHash<QString, QString> m_texts;
};

/// The class that a type is about: "net.Port" for "Optional[list[net.Port]]" and for "[]*net.Port".
QString classOfType(const QString& type);

/// Writes the fields of a printf format as "{}".
QString withoutPrintfFields(QString format);

/// What an escape such as "\n" stands for in a step's text. Unknown ones stay as they are.
QString unescaped(const QString& text);

} // namespace tl::code

#pragma once

#include "core/code/read/recovery.h"
#include "core/code/summary.h"

#include <QHash>

#include <functional>
#include <optional>

namespace tl::code {

/// Builds a Summary while it walks a syntax tree. A language supplies the meaning of its nodes.
class TreeReader {
public:
    virtual ~TreeReader() = default;

    Summary read(const Grammar& grammar, const QString& text);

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
    /// Makes an earlier scope current again while `fill` runs.
    void inScope(int index, const std::function<void()>& fill);
    int currentScope() const { return m_current; }
    /// Good until the next scope is added.
    Scope& scope() { return m_summary.scopes[m_current]; }
    Scope& scopeAt(int index) { return m_summary.scopes[index]; }
    /// The latest scope of that name directly inside the current one.
    std::optional<int> scopeNamed(const QString& name) const;
    /// The nearest class around the current scope, or else the file.
    int enclosingClass() const;

    /// Describes the current scope by its docstring or comment, which begins at `line`. A test's may list its steps.
    void readDocumentation(const QString& text, int line);
    /// The same, for the comment before a node.
    void readDocComment(const Node& node);
    /// Puts the title that a reporting library gives the current scope before its description.
    void addTitle(const QString& title);
    void addListedStep(const QString& text, int line);
    /// Adds a definition that is a call with a pattern and a body. `fill` reads the body.
    void addStepDefinition(const Node& call, const QString& source, const QString& pattern,
                           const std::function<void()>& fill);
    void addParameterType(const Node& node, const QString& name, const QStringList& patterns);
    void warn(const QString& message, const Node& node);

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
    void rememberText(const QString& name, const Node& value);
    /// The nearest scope around the current one that has such a variable; nothing if the current one has it, or none.
    std::optional<int> outerScopeOf(const QString& variable) const;
    /// The text last assigned to a variable.
    std::optional<QString> textOf(const QString& variable) const;
    /// The operands of a chain of "+", joined, if any is text.
    std::optional<QString> joined(const Node& sum) const;
    /// As literal(), but the constants in it give their texts.
    std::optional<QString> constantText(const Node& node);
    /// What an expression inside a text stands for: "{}", unless constantText() is asking and knows it.
    QString interpolated(const Node& value) const;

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
    /// Those of the scopes around it, the outermost first.
    std::vector<std::pair<int, QHash<QString, QStringList>>> m_outerVariables;
    /// The texts that variables hold, for the current scope and those around it.
    std::vector<QHash<QString, std::optional<QString>>> m_texts = {{}};
    bool m_expandsConstants = false;
};

/// The class that a type is about: "net.Port" for "Optional[list[net.Port]]" and for "[]*net.Port".
QString classOfType(const QString& type);
/// Likewise where types have arguments in angle brackets: "Port" for "List<Port>", and "Page" for "Page<Port>".
QString classOfGenericType(const QString& type);

/// Writes the fields of a format in braces as "{}".
QString withoutFormatFields(QString format);

/// Writes the fields of a printf format as "{}".
QString withoutPrintfFields(QString format);

/// What an escape such as "\n" stands for in a step's text. Unknown ones stay as they are.
QString unescaped(const QString& text);

} // namespace tl::code

#pragma once

#include "core/code/read/tree_reader.h"

namespace tl::code {

/// Reads the expressions, variables and functions of TypeScript. Subclasses add test frameworks, classes and modules.
class ScriptBodyReader : public TreeReader {
protected:
    bool handle(const Node& node) override;
    QString expression(const Node& node) const override;
    std::optional<QString> literal(const Node& node) const override;
    bool isName(const Node& node) const override { return node.is("identifier") || node.is("member_expression"); }
    Node objectOf(const Node& call) const override { return call.field("function").field("object"); }

    /// Returns false for an ordinary call.
    virtual bool readFrameworkCall(const Node& call, const QString& target) = 0;
    /// Gives a name to a value that defines something, such as a function or a class. Returns false for any other.
    virtual bool readDefinition(const QString& name, const Node& value, const Node& statement) = 0;

    static bool isFunction(const Node& node) { return node.is("arrow_function") || node.is("function_expression"); }
    /// A value without the await, brackets and types around it.
    static Node bare(Node node);
    /// The path of require("…") or import("…"); nothing for any other node.
    std::optional<QString> requiredModule(const Node& value) const;
    /// The name of an object's or a class's member.
    QString keyOf(const Node& member) const;

    /// Adds a scope for a function. `statement` is what its documentation stands before.
    void readFunction(Scope::Kind kind, const QString& name, const Node& function, const Node& statement,
                      const std::function<void()>& prepare = {});
    /// Reads a function's parameters and body into the current scope.
    void readSignature(const Node& function);
    void readBody(const Node& function);
    void readVariable(const Node& declarator, const Node& statement);

private:
    void readCall(const Node& call);
    void readClosure(const Node& function);
    void readAssignment(const Node& left, const Node& right);
    void readPattern(const Node& pattern, const QString& value);
    void readKeywordParameters(const Node& pattern, const Node& type);

    /// What the first parameter of the next closure stands for.
    QString m_element;
    int m_closureDepth = 0;
};

} // namespace tl::code

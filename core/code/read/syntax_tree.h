#pragma once

#include <QString>

#include <tree_sitter/api.h>

#include <memory>
#include <string_view>
#include <vector>

namespace tl::code {

/// A node of a SyntaxTree, which must outlive it. A missing node is false, and has no type, text or children.
/// Descending past the limit on nesting throws Error, so no walk can overflow the stack.
class Node {
public:
    Node() = default;
    Node(TSNode node, const QByteArray* source, int depth);

    explicit operator bool() const { return m_source != nullptr; }
    std::string_view type() const { return m_type; }
    bool is(std::string_view type) const { return m_type == type; }

    Node field(std::string_view name) const;
    /// The named children, comments among them.
    std::vector<Node> children() const;
    /// The first named child that is no comment.
    Node first() const;

    QString text() const;
    /// Its text with the indentation of its first line taken off the others, cut short if it is long.
    QString excerpt() const;
    /// Its text before `part`, on one line.
    QString textBefore(const Node& part) const;
    /// The comment lines that stand directly above it, each without `prefix`.
    QString commentAbove(QByteArrayView prefix) const;
    int line() const;
    bool beginsLine() const;

private:
    qsizetype lineStart() const;

    TSNode m_node = {};
    const QByteArray* m_source = nullptr;
    std::string_view m_type;
    int m_depth = 0;
};

class SyntaxTree {
public:
    /// Throws Error, with the line, if the text does not parse.
    SyntaxTree(const TSLanguage* grammar, const QString& text);

    Node root() const;

private:
    QByteArray m_source;
    std::unique_ptr<TSTree, void (*)(TSTree*)> m_tree;
};

} // namespace tl::code

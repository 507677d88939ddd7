#pragma once

#include <QString>

#include <tree_sitter/api.h>

#include <memory>
#include <string_view>
#include <vector>

namespace tl::code {

/// A node of a SyntaxTree, which must outlive it. A missing node is false, and has no type, text or children.
/// Descending past the limits on depth throws Error, so no walk can overflow the stack.
class Node {
public:
    Node() = default;
    /// The root of a tree.
    Node(TSNode node, const QByteArray* source);

    bool operator==(const Node& other) const { return ts_node_eq(m_node, other.m_node); }

    explicit operator bool() const { return m_source != nullptr; }
    std::string_view type() const { return m_type; }
    bool is(std::string_view type) const { return m_type == type; }

    Node field(std::string_view name) const;
    /// The named children, comments among them.
    std::vector<Node> children() const;
    /// All the children: also keywords, operators and brackets, whose type is their text.
    std::vector<Node> parts() const;
    /// As children(), but a chain that leans left is taken as flat: a + b + c gives a, b and c, however long it is.
    /// With `sign`, only the links with that operator are.
    std::vector<Node> operands(std::string_view sign = {}) const;
    std::vector<Node> childrenOfType(std::string_view type) const;
    /// The first child of that type, which may be a keyword.
    Node part(std::string_view type) const;
    /// The first named child that is no comment.
    Node first() const;

    QString text() const;
    /// Its text with the indentation of its first line taken off the others, cut short if it is long.
    QString excerpt() const;
    /// Its text before `part`, on one line.
    QString textBefore(const Node& part) const;
    /// The comment lines that stand directly above it, each without `prefix`.
    QString commentAbove(QByteArrayView prefix) const;
    /// The /* … */ comment that stands directly before it, without its stars, or else its // lines.
    QString docComment() const;
    int line() const;
    int lastLine() const;
    /// Offsets into the text as UTF-8.
    qsizetype start() const { return ts_node_start_byte(m_node); }
    qsizetype end() const { return ts_node_end_byte(m_node); }
    bool isNamed() const { return *this && ts_node_is_named(m_node); }
    bool hasError() const { return ts_node_has_error(m_node); }
    bool beginsLine() const;

private:
    Node child(TSNode node) const;
    std::vector<Node> childrenThat(bool mustBeNamed) const;
    qsizetype lineStart() const;

    TSNode m_node = {};
    const QByteArray* m_source = nullptr;
    std::string_view m_type;
    /// How many nodes lie above it, and how many of those only continue a chain, as in a().b().c() or else-if.
    int m_depth = 0;
    int m_chainLinks = 0;
};

class SyntaxTree {
public:
    /// A text with syntax errors gives a tree too.
    SyntaxTree(const TSLanguage* grammar, const QString& text);

    Node root() const;

private:
    QByteArray m_source;
    std::unique_ptr<TSTree, void (*)(TSTree*)> m_tree;
};

} // namespace tl::code

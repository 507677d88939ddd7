#include "core/code/read/syntax_tree.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

namespace tl::code {
namespace {

constexpr qsizetype excerptBytes = 600;
/// Real files take a hundredth of this, but recovery from errors in noise can take minutes.
constexpr quint64 parseMicroseconds = 20'000'000;

int lineOf(TSNode node)
{
    return int(ts_node_start_point(node).row) + 1;
}

int firstErrorLine(TSNode root)
{
    TSTreeCursor cursor = ts_tree_cursor_new(root);
    TSNode broken = root;
    for (bool more = ts_tree_cursor_goto_first_child(&cursor); more;) {
        const TSNode node = ts_tree_cursor_current_node(&cursor);
        if (ts_node_has_error(node)) {
            broken = node;
            more = ts_tree_cursor_goto_first_child(&cursor);
        } else {
            more = ts_tree_cursor_goto_next_sibling(&cursor);
        }
    }
    ts_tree_cursor_delete(&cursor);
    return lineOf(broken);
}

} // namespace

Node::Node(TSNode node, const QByteArray* source, int depth) : m_node(node), m_depth(depth)
{
    if (ts_node_is_null(node))
        return;
    if (depth > limits::nesting)
        throw limits::nestedTooDeeply({}, lineOf(node));
    m_source = source;
    m_type = ts_node_type(node);
}

Node Node::field(std::string_view name) const
{
    return *this ? Node(ts_node_child_by_field_name(m_node, name.data(), name.size()), m_source, m_depth + 1) : Node();
}

std::vector<Node> Node::children() const
{
    const std::size_t count = *this ? ts_node_named_child_count(m_node) : 0;
    std::vector<Node> result;
    if (count == 0)
        return result;
    result.reserve(count);
    // Asking for each child by its number would take quadratic time.
    TSTreeCursor cursor = ts_tree_cursor_new(m_node);
    const auto release = qScopeGuard([&] { ts_tree_cursor_delete(&cursor); });
    for (bool more = ts_tree_cursor_goto_first_child(&cursor); more; more = ts_tree_cursor_goto_next_sibling(&cursor)) {
        if (const TSNode child = ts_tree_cursor_current_node(&cursor); ts_node_is_named(child))
            result.emplace_back(child, m_source, m_depth + 1);
    }
    return result;
}

Node Node::first() const
{
    for (const Node& child : children()) {
        if (!child.is("comment"))
            return child;
    }
    return {};
}

QString Node::text() const
{
    if (!*this)
        return {};
    const qsizetype start = ts_node_start_byte(m_node);
    return QString::fromUtf8(m_source->constData() + start, ts_node_end_byte(m_node) - start);
}

QString Node::excerpt() const
{
    const qsizetype start = ts_node_start_byte(m_node);
    const qsizetype size = ts_node_end_byte(m_node) - start;
    QByteArray bytes = m_source->mid(start, std::min(size, excerptBytes));
    if (bytes.contains('\n')) {
        QByteArray indentation = "\n";
        for (qsizetype at = lineStart(); at < start && QChar::isSpace(uchar(m_source->at(at))); ++at)
            indentation += m_source->at(at);
        bytes.replace(indentation, "\n");
    }
    const QString text = QString::fromUtf8(bytes);
    // The last character may have been cut in two.
    return size > excerptBytes ? text.chopped(1).remove(QChar::ReplacementCharacter) + u'…' : text;
}

QString Node::textBefore(const Node& part) const
{
    const qsizetype start = ts_node_start_byte(m_node);
    const qsizetype end = part ? ts_node_start_byte(part.m_node) : ts_node_end_byte(m_node);
    return QString::fromUtf8(m_source->constData() + start, end - start).simplified();
}

QString Node::commentAbove(QByteArrayView prefix) const
{
    QStringList lines;
    for (qsizetype end = lineStart() - 1; end > 0;) {
        const qsizetype start = m_source->lastIndexOf('\n', end - 1) + 1;
        const QByteArray line = m_source->mid(start, end - start).trimmed();
        if (!line.startsWith(prefix))
            break;
        lines.prepend(QString::fromUtf8(line.mid(prefix.size())));
        end = start - 1;
    }
    return lines.join(u'\n');
}

int Node::line() const
{
    return lineOf(m_node);
}

bool Node::beginsLine() const
{
    const qsizetype start = lineStart();
    return QByteArrayView(*m_source).sliced(start, ts_node_start_byte(m_node) - start).trimmed().isEmpty();
}

qsizetype Node::lineStart() const
{
    return ts_node_start_byte(m_node) - ts_node_start_point(m_node).column;
}

SyntaxTree::SyntaxTree(const TSLanguage* grammar, const QString& text)
    : m_source(text.toUtf8() + '\n'), m_tree(nullptr, ts_tree_delete)
{
    const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), grammar);
    ts_parser_set_timeout_micros(parser.get(), parseMicroseconds);
    m_tree.reset(ts_parser_parse_string(parser.get(), nullptr, m_source.constData(), m_source.size()));
    if (!m_tree)
        throw Error(Tr::tr("The code takes too long to parse."));
    if (const TSNode top = ts_tree_root_node(m_tree.get()); ts_node_has_error(top))
        throw Error(Tr::tr("The code has a syntax error."), {}, firstErrorLine(top));
}

Node SyntaxTree::root() const
{
    return {ts_tree_root_node(m_tree.get()), &m_source, 0};
}

} // namespace tl::code

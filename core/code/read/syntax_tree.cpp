#include "core/code/read/syntax_tree.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace tl::code {
namespace {

constexpr qsizetype excerptBytes = 600;
/// Real files take a hundredth of this, but recovery from errors in noise can take minutes.
constexpr std::chrono::seconds longestParse(20);

/// A chain is walked by recursion, so it needs a limit too.
constexpr int longestChain = 1000;

int lineOf(TSNode node)
{
    return int(ts_node_start_point(node).row) + 1;
}

} // namespace

Node::Node(TSNode node, const QByteArray* source) : m_node(node), m_source(source), m_type(ts_node_type(node))
{
    // Some grammars tell line comments from block comments.
    if (m_type.ends_with("_comment"))
        m_type = "comment";
}

Node Node::child(TSNode node) const
{
    if (ts_node_is_null(node))
        return {};
    Node result(node, m_source);
    const bool leansLeft = ts_node_start_byte(node) == ts_node_start_byte(m_node);
    const bool leansRight = result.m_type == m_type && ts_node_end_byte(node) == ts_node_end_byte(m_node);
    result.m_depth = m_depth + 1;
    result.m_chainLinks = m_chainLinks + (leansLeft || leansRight ? 1 : 0);
    if (result.m_depth - result.m_chainLinks > limits::nesting)
        throw limits::nestedTooDeeply({}, lineOf(node));
    if (result.m_chainLinks > longestChain)
        throw Error(Tr::tr("This chain of calls or branches is longer than the limit of %1 links.").arg(longestChain),
                    {}, lineOf(node));
    return result;
}

Node Node::field(std::string_view name) const
{
    return *this ? child(ts_node_child_by_field_name(m_node, name.data(), name.size())) : Node();
}

std::vector<Node> Node::children() const
{
    return childrenThat(true);
}

std::vector<Node> Node::parts() const
{
    return childrenThat(false);
}

std::vector<Node> Node::childrenThat(bool mustBeNamed) const
{
    const std::size_t count = !*this        ? 0
                              : mustBeNamed ? ts_node_named_child_count(m_node)
                                            : ts_node_child_count(m_node);
    std::vector<Node> result;
    if (count == 0)
        return result;
    result.reserve(count);
    // Asking for each child by its number would take quadratic time.
    TSTreeCursor cursor = ts_tree_cursor_new(m_node);
    const auto release = qScopeGuard([&] { ts_tree_cursor_delete(&cursor); });
    for (bool more = ts_tree_cursor_goto_first_child(&cursor); more; more = ts_tree_cursor_goto_next_sibling(&cursor)) {
        if (const TSNode node = ts_tree_cursor_current_node(&cursor); !mustBeNamed || ts_node_is_named(node))
            result.push_back(child(node));
    }
    return result;
}

std::vector<Node> Node::operands(std::string_view sign) const
{
    std::vector<Node> operands = children();
    std::vector<Node> later;
    const auto isLink = [&](const Node& node) {
        return node.m_type == m_type && ts_node_start_byte(node.m_node) == ts_node_start_byte(m_node) &&
               (sign.empty() || node.field("operator").is(sign));
    };
    while (!operands.empty() && isLink(operands.front())) {
        later.insert(later.end(), operands.rbegin(), operands.rend() - 1);
        Node link = *this;
        link.m_node = operands.front().m_node;
        operands = link.children();
    }
    operands.insert(operands.end(), later.rbegin(), later.rend());
    return operands;
}

std::vector<Node> Node::childrenOfType(std::string_view type) const
{
    std::vector<Node> found = children();
    std::erase_if(found, [&](const Node& child) { return !child.is(type); });
    return found;
}

Node Node::part(std::string_view type) const
{
    const std::vector<Node> all = parts();
    const auto found = std::ranges::find(all, type, &Node::type);
    return found == all.end() ? Node() : *found;
}

Node Node::first() const
{
    if (const Node usual = *this ? child(ts_node_named_child(m_node, 0)) : Node(); !usual.is("comment"))
        return usual;
    for (const Node& other : children()) {
        if (!other.is("comment"))
            return other;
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
    if (const auto whole = QByteArrayView(*m_source).sliced(start, size); size <= excerptBytes && !whole.contains('\n'))
        return QString::fromUtf8(whole);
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

QString Node::docComment() const
{
    qsizetype end = start();
    while (end > 0 && QChar::isSpace(uchar(m_source->at(end - 1))))
        --end;
    if (!QByteArrayView(*m_source).first(end).endsWith("*/"))
        return commentAbove("//");
    static const QRegularExpression stars(uR"(^/\*+|\*+/\z|^[ \t]*\*(?!/))"_s, QRegularExpression::MultilineOption);
    // The comment's own text may hold an opening sign, as in "pages/*.ts", but hardly at the start of a word.
    qsizetype opening = m_source->lastIndexOf("/*", end - 3);
    while (opening > 0 && !QChar::isSpace(uchar(m_source->at(opening - 1))) && m_source->at(opening + 2) != '*')
        opening = m_source->lastIndexOf("/*", opening - 1);
    return opening < 0 ? QString() : QString::fromUtf8(m_source->mid(opening, end - opening)).remove(stars);
}

int Node::line() const
{
    return lineOf(m_node);
}

int Node::lastLine() const
{
    const TSPoint end = ts_node_end_point(m_node);
    return std::max(line(), int(end.row) + (end.column > 0 ? 1 : 0));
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
    const auto read = [](void* source, uint32_t offset, TSPoint, uint32_t* count) {
        const QByteArrayView bytes = *static_cast<const QByteArray*>(source);
        const QByteArrayView rest = bytes.sliced(std::min<qsizetype>(offset, bytes.size()));
        *count = uint32_t(rest.size());
        return rest.data();
    };
    QDeadlineTimer deadline(longestParse);
    const auto isLate = [](TSParseState* state) { return static_cast<QDeadlineTimer*>(state->payload)->hasExpired(); };
    m_tree.reset(ts_parser_parse_with_options(parser.get(), nullptr, {&m_source, read, TSInputEncodingUTF8, nullptr},
                                              {&deadline, isLate}));
    if (!m_tree)
        throw Error(Tr::tr("The code takes too long to parse."));
}

Node SyntaxTree::root() const
{
    return {ts_tree_root_node(m_tree.get()), &m_source};
}

} // namespace tl::code

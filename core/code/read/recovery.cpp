// After an unclosed bracket, a parser's own recovery can swallow the rest of a file. So a file with errors is cut into
// statements by its indentation, and each is parsed alone, inside the statements around it.

#include "core/code/read/recovery.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <optional>

namespace tl::code {
namespace {

constexpr std::size_t mostBrokenStatements = 50;
constexpr int deepestStatement = 8;

/// In place of a line's indentation.
constexpr int blankOrComment = -1;
constexpr int insideString = -2;

int lastErrorLine(const Node& node)
{
    const std::vector<Node> parts = node.parts();
    const auto last = std::find_if(parts.rbegin(), parts.rend(), [](const Node& part) { return part.hasError(); });
    return last == parts.rend() || node.is("ERROR") ? node.lastLine() : lastErrorLine(*last);
}

/// The parser gets over a missing semicolon by itself.
bool onlyLacksSemicolons(const Node& node)
{
    const std::vector<Node> parts = node.parts();
    return !node.is("ERROR") && (parts.empty() ? node.is(";") : std::ranges::all_of(parts, [](const Node& part) {
        return !part.hasError() || onlyLacksSemicolons(part);
    }));
}

class StatementSifter {
public:
    StatementSifter(const TSLanguage* parser, const QString& text, const Node& root)
        : m_parser(parser), m_lines(text.split(u'\n'))
    {
        for (const QString& line : std::as_const(m_lines)) {
            const auto* first = std::ranges::find_if_not(line, [](QChar character) { return character.isSpace(); });
            m_indents.push_back(first == line.end() ? blankOrComment : int(first - line.begin()));
        }
        markStringsAndComments(root);
        sift({0, int(m_lines.size())}, {}, {}, 0);
    }

    QString soundText() const { return m_lines.join(u'\n'); }
    const std::vector<int>& brokenLines() const { return m_broken; }

private:
    /// Lines, counted from 0, up to but without `end`.
    struct Span {
        int first;
        int end;
    };

    void markStringsAndComments(const Node& node)
    {
        const bool isString = node.type().find("string") != std::string_view::npos || node.is("heredoc_body");
        if (node.is("comment") || (isString && !node.hasError())) {
            const int first = node.line() - (node.is("comment") && node.beginsLine() ? 1 : 0);
            for (int line = first; line < std::min(node.lastLine(), int(m_indents.size())); ++line)
                m_indents[line] = isString ? insideString : blankOrComment;
            return;
        }
        for (const Node& child : node.operands())
            markStringsAndComments(child);
    }

    QString textOf(Span span) const { return m_lines.mid(span.first, span.end - span.first).join(u'\n') + u'\n'; }
    bool parses(const QString& text) const { return !SyntaxTree(m_parser, text).root().hasError(); }

    std::vector<Span> statementsOf(Span block) const
    {
        static const QRegularExpression continuation(
            uR"(^\s*([)\]}{.]|(end|else|elif|elsif|except|finally|catch|rescue|ensure|when|case|default)\b))"_s);
        std::vector<Span> statements;
        bool followsDecorator = false;
        for (int line = block.first; line < block.end; ++line) {
            const int indent = m_indents[line];
            if (indent >= 0 && (statements.empty() || (indent <= m_indents[statements.back().first] &&
                                                       !m_lines[line].contains(continuation)))) {
                if (!std::exchange(followsDecorator, m_lines[line][indent] == u'@'))
                    statements.push_back({line, line});
            }
            if (indent != blankOrComment && !statements.empty())
                statements.back().end = line + 1;
        }
        return statements;
    }

    /// The last run of deeper lines in a statement, less those that only continue its first line.
    Span bodyOf(Span statement) const
    {
        const auto isOuter = [&](int line) {
            return m_indents[line] >= 0 && m_indents[line] <= m_indents[statement.first];
        };
        Span body{statement.end, statement.end};
        while (body.end > statement.first + 1 && (isOuter(body.end - 1) || m_indents[body.end - 1] == blankOrComment))
            body.first = --body.end;
        int shallowest = INT_MAX;
        for (int line = body.end - 1; !isOuter(line); --line) {
            if (m_indents[line] >= 0 && m_indents[line] <= shallowest) {
                shallowest = m_indents[line];
                body.first = line;
            }
        }
        return body;
    }

    void sift(Span block, const QString& before, const QString& after, int depth)
    {
        for (const Span statement : statementsOf(block)) {
            if (const SyntaxTree tree(m_parser, before + textOf(statement) + after); tree.root().hasError())
                siftBroken(statement, lastErrorLine(tree.root()), before, after, depth);
        }
    }

    void siftBroken(Span statement, int lastError, const QString& before, const QString& after, int depth)
    {
        const Span body = bodyOf(statement);
        const bool hasBody = body.first < body.end;
        const QString head = before + textOf({statement.first, body.first});
        const QString tail = textOf({body.end, statement.end}) + after;
        const std::size_t known = m_broken.size();
        if (hasBody && depth < deepestStatement && parses(head + tail))
            sift(body, head, tail, depth + 1);
        if (m_broken.size() > known)
            return;
        m_broken.push_back(statement.first + 1);
        if (m_broken.size() > mostBrokenStatements)
            throw Error(Tr::tr("The code has a syntax error."), {}, m_broken.front());
        // The parser gets over an error that stays inside the head of a class or a function.
        if (!hasBody || lastError > head.count(u'\n'))
            std::fill(m_lines.begin() + statement.first, m_lines.begin() + statement.end, QString());
    }

    const TSLanguage* m_parser;
    QStringList m_lines;
    std::vector<int> m_indents;
    std::vector<int> m_broken;
};

} // namespace

SyntaxTree parseSoundStatements(const Grammar& grammar, const QString& text, Warnings& warnings)
{
    SyntaxTree tree(grammar.parser, text);
    if (!tree.root().hasError())
        return tree;
    QString older = text;
    for (const auto& [pattern, replacement] : grammar.newerSyntax)
        older.replace(QRegularExpression(pattern.toString(), QRegularExpression::MultilineOption),
                      replacement.toString());
    if (older != text)
        tree = SyntaxTree(grammar.parser, older);
    if (!tree.root().hasError())
        return tree;

    std::optional<StatementSifter> sifter;
    if (!onlyLacksSemicolons(tree.root()))
        sifter.emplace(grammar.parser, older, tree.root());
    const std::vector<int> broken = sifter ? sifter->brokenLines() : std::vector<int>();
    for (const int line : broken.empty() ? std::vector{lastErrorLine(tree.root())} : broken)
        warnings.emplace_back(Tr::tr("This statement has a syntax error. The rest of the file was read."), QString(),
                              line);
    return sifter ? SyntaxTree(grammar.parser, sifter->soundText()) : std::move(tree);
}

} // namespace tl::code

#include "core/base/csv.h"
#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/corpus/documents/documents.h"
#include "core/corpus/documents/rst_tables.h"

#include <QRegularExpression>

namespace tl {

namespace {

qsizetype indentOf(const QString& line)
{
    return std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
}

QString withoutInlineMarkup(QString text)
{
    static const QRegularExpression literal(uR"(``(.{1,400}?)``)"_s);
    static const QRegularExpression interpreted(uR"((?::[\w:+.-]{1,40}:)?`[~!]?([^`<]*+)(?:<[^`]*>)?`_{0,2})"_s);
    static const QRegularExpression emphasis(uR"((?<![\w*])(\*{1,2})(?=\S)([^*]++)\1)"_s);
    static const QRegularExpression footnote(uR"( ?\[[#*\w-]+\]_)"_s);
    static const QRegularExpression reference(uR"((?<=[[:alnum:]])_(?=[\s.,;:)]|$))"_s);
    static const QRegularExpression substitution(uR"(\|(\w[\w -]{0,40})\|_?)"_s);
    return text.replace(literal, u"\\1"_s)
        .replace(interpreted, u"\\1"_s)
        .replace(emphasis, u"\\2"_s)
        .remove(footnote)
        .remove(reference)
        .replace(substitution, u"\\1"_s)
        .remove("\\ ");
}

/// Takes a line at a time. Indentation alone says how far a block reaches.
class RstReader {
public:
    /// `depth` counts the tables around the lines.
    static QString proseOf(const QStringList& lines, const CorpusFile& file, int depth = 0)
    {
        constexpr int deepestTable = 3;
        RstReader reader;
        for (std::span<const QString> rest(lines); !rest.empty();) {
            file.progress.check();
            const RstTable table = depth > deepestTable || reader.skips(rest.front()) ? RstTable() : rstTableAt(rest);
            if (table.length == 0)
                reader.read(rest.front());
            else
                reader.read({});
            for (const QStringList& cell : table.cells) {
                for (const QString& paragraph : proseOf(cell, file, depth + 1).split(u"\n\n"_s)) {
                    reader.m_paragraphs.add(paragraph);
                    reader.m_paragraphs.end();
                }
            }
            rest = rest.subspan(std::max<std::size_t>(table.length, 1));
        }
        reader.endParagraph();
        return reader.m_paragraphs.finish();
    }

private:
    bool skips(const QString& line) const { return m_skipBeyond >= 0 && indentOf(line) > m_skipBeyond; }

    void read(const QString& line)
    {
        const QString text = line.trimmed();
        if (text.isEmpty()) {
            endParagraph();
            m_inOptions = false;
            return;
        }
        if (skips(line))
            return;
        m_skipBeyond = -1;
        m_indent = indentOf(line);
        m_csvBeyond = m_indent > m_csvBeyond ? m_csvBeyond : -1;
        if (m_inOptions && text.startsWith(':'))
            return;
        if (text == ".." || text.startsWith(".. "))
            readExplicitMarkup(text);
        else
            readText(text);
    }

    /// A directive, a comment, a link target or a footnote.
    void readExplicitMarkup(const QString& text)
    {
        static const QRegularExpression directive(uR"(^\.\. +([\w:.+-]+?) ?::(?: +(.*))?$)"_s);
        static const QStringList withoutProse{
            "code",           "code-block", "sourcecode", "parsed-literal", "doctest",        "math",     "raw",
            "literalinclude", "include",    "toctree",    "index",          "image",          "graphviz", "uml",
            "meta",           "prompt",     "testcode",   "testoutput",     "productionlist", "mermaid"};
        static const QStringList admonitions{"note",       "warning", "tip",       "hint",  "important",
                                             "caution",    "danger",  "attention", "error", "seealso",
                                             "admonition", "topic",   "rubric"};
        endParagraph();
        const QRegularExpressionMatch match = directive.match(text);
        const QString name = match.captured(1).toLower();
        m_inOptions = match.hasMatch();
        m_skipBeyond = !match.hasMatch() || withoutProse.contains(name) ? m_indent : -1;
        m_csvBeyond = name == u"csv-table" ? m_indent : -1;
        if (admonitions.contains(name))
            m_paragraph = match.captured(2) + ' ';
    }

    void readText(const QString& text)
    {
        static const QRegularExpression rule(uR"(^(?:([-=~^"'`#*+_.])\1++|[-=+ ]{4,}+)$)"_s);
        static const QRegularExpression marker(uR"(^(?:(?:[-*+•]|#\.|\(?\d{1,3}[.)]|:[\w -]+:) +)+)"_s);
        if (text.contains(rule)) {
            endParagraph();
        } else if (text.startsWith(">>>")) {
            m_inDoctest = true;
        } else if (m_csvBeyond >= 0) {
            const Table table = peekCsv(text.toUtf8(), {});
            for (const QString& cell : table.rows.empty() ? QStringList{text} : table.rows.front().cells) {
                m_paragraph = cell;
                endParagraph();
            }
        } else if (!m_inDoctest) {
            const qsizetype markerLength = marker.match(text).capturedLength();
            if (markerLength > 0)
                endParagraph();
            m_indent += markerLength;
            appendLine(m_paragraph, text.mid(markerLength));
        }
    }

    void endParagraph()
    {
        QString text = std::exchange(m_paragraph, {}).trimmed();
        if (text.endsWith("::")) {
            m_skipBeyond = m_indent;
            text.chop(text == "::" || text.endsWith(" ::") ? 2 : 1);
        }
        m_paragraphs.add(withoutInlineMarkup(text));
        m_paragraphs.end();
        m_inDoctest = false;
    }

    Paragraphs m_paragraphs;
    QString m_paragraph;
    qsizetype m_indent = 0;
    /// Lines that are indented further than this are code or a comment; -1 if none are.
    qsizetype m_skipBeyond = -1;
    /// Likewise for the rows of a csv-table.
    qsizetype m_csvBeyond = -1;
    bool m_inOptions = false;
    bool m_inDoctest = false;
};

} // namespace

bool isRst(const CorpusFile& file)
{
    static const QRegularExpression directive(uR"(^\.\. (_[\w -]+:$|[\w-]+::))"_s, QRegularExpression::MultilineOption);
    return file.hasSuffix({"rst", "rest"}) || (file.hasSuffix({"txt"}) && file.text.contains(directive));
}

QString rstProse(const CorpusFile& file)
{
    return RstReader::proseOf(readText(file.path, file.settings.encoding).replace('\t', "        ").split('\n'), file);
}

} // namespace tl

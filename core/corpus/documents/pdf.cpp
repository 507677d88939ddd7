#include "core/base/tr.h"
#include "core/corpus/documents/documents.h"
#include "core/corpus/documents/pdf_lines.h"
#include "core/text/english_words.h"

#include <QHash>
#include <QRegularExpression>

namespace tl {

namespace {

/// Decides whether a hyphen at the end of a line belongs to its word, by how the document spells that word elsewhere.
class Hyphens {
public:
    explicit Hyphens(const std::vector<PdfLine>& lines)
    {
        static const QRegularExpression word(uR"((\p{L}++)(?=(-\p{L}++)?))"_s);
        for (const PdfLine& line : lines) {
            for (const QRegularExpressionMatch& match : word.globalMatch(line.text.toLower())) {
                ++m_counts[match.captured(1)];
                if (match.capturedLength(2) > 0)
                    ++m_counts[match.captured(1) + match.captured(2)];
            }
        }
    }

    static bool endsLine(const QString& text)
    {
        return text.size() > 1 && QStringView(u"-\u2010\u00ad").contains(text.back()) &&
               text[text.size() - 2].isLetterOrNumber();
    }

    bool belongsToWord(const QString& line, const QString& next) const
    {
        const auto isLetter = [](QChar c) { return c.isLetter(); };
        const qsizetype start = std::find_if_not(line.rbegin() + 1, line.rend(), isLetter).base() - line.begin();
        const QString head = line.mid(start).chopped(1).toLower();
        const QString tail = next.left(std::ranges::find_if_not(next, isLetter) - next.begin()).toLower();
        if (line.endsWith(u'\u00ad') || head.isEmpty() || tail.isEmpty())
            return !line.endsWith(u'\u00ad');
        if (const int with = m_counts.value(head + u'-' + tail), without = m_counts.value(head + tail); with != without)
            return with > without;
        if (isInDictionary(head + tail))
            return false;
        const bool isCompound = start > 0 && line[start - 1] == u'-';
        return isCompound || next.front().isUpper() || line[line.size() - 2].isUpper() ||
               (head.size() > 2 && tail.size() > 2 && isInDictionary(head) && isInDictionary(tail));
    }

private:
    QHash<QString, int> m_counts;
};

/// Takes out the table of contents, and the lines in a typewriter's font unless most of the document is set in one.
void keepProse(std::vector<PdfLine>& lines)
{
    static const QRegularExpression contentsEntry(uR"((\. ?){6})"_s);
    qsizetype balance = 0;
    for (const PdfLine& line : lines)
        balance += line.isMonospaced ? -line.text.size() : line.text.size();
    std::erase_if(lines, [&](const PdfLine& line) {
        return (line.isMonospaced && balance > 0 && !hasHan(line.text)) || line.text.contains(contentsEntry);
    });
}

/// The width of a line's column shows in the lines next to it, since a page may have columns of several widths.
QRectF columnAround(const std::vector<PdfLine>& lines, std::size_t at)
{
    constexpr std::size_t reach = 2;
    QRectF column = lines[at].box;
    for (std::size_t up = at; up > 0 && at - up < reach && isRightBelow(lines[up - 1], lines[up]); --up)
        column |= lines[up - 1].box;
    for (std::size_t down = at + 1;
         down < lines.size() && down - at <= reach && isRightBelow(lines[down - 1], lines[down]); ++down)
        column |= lines[down].box;
    return column;
}

/// A PDF knows no paragraphs. One goes on if the next word had no room on the line, which `column` bounds.
bool goesOn(const PdfLine& line, const PdfLine& next, const QRectF& column)
{
    static const QRegularExpression item(uR"(^([•◦▪●■–*-] |[•◦▪●■]|\(?\d{1,2}[.)] ))"_s);
    constexpr double narrowestColumn = 12;
    constexpr double fullShare = 0.8;
    constexpr double greatestChangeOfSize = 1.3;
    constexpr int wordsOfProse = 4;
    const auto [lower, higher] = std::minmax({line.box.height(), next.box.height()});
    const bool endsSentence = QStringView(u".!?:。！？：").contains(line.text.back());
    const bool isLowerCase = next.text.front().isLower();
    const bool isChinese = isHan(line.text.back().unicode()) && isHan(next.text.front().unicode());
    const bool isWideColumn = column.width() > narrowestColumn * lower;
    const bool isFull = line.box.right() + lower + next.firstWordWidth > column.right() ||
                        (!isChinese && line.box.right() - column.left() > fullShare * column.width());
    if (next.text.contains(item))
        return false;
    if (isLowerCase && (Hyphens::endsLine(line.text) || (!endsSentence && line.text.count(u' ') >= wordsOfProse)))
        return isFull || isRightBelow(line, next);
    if (!isFull || higher > greatestChangeOfSize * lower)
        return false;
    if (isRightBelow(line, next))
        return isWideColumn || (isLowerCase && line.text.contains(u' '));
    return isWideColumn && isChinese;
}

} // namespace

bool isPdf(const CorpusFile& file)
{
    return file.hasSuffix({"pdf"}) || file.start.startsWith("%PDF-");
}

QString pdfProse(const CorpusFile& file)
{
    std::vector<PdfPage> pages = readPdfPages(file);
    removeRunningLines(pages);
    std::vector<PdfLine> lines;
    for (PdfPage& page : std::exchange(pages, {}))
        std::ranges::move(page.lines, std::back_inserter(lines));
    if (lines.empty())
        throw Error(Tr::tr("The PDF holds no text. If it is a scan, run text recognition on it first."), file.path);
    keepProse(lines);

    const Hyphens hyphens(lines);
    Paragraphs paragraphs;
    QString paragraph;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        file.progress.check();
        const PdfLine& line = lines[at];
        if (!Hyphens::endsLine(paragraph)) {
            appendLine(paragraph, line.text);
        } else {
            const bool stays = hyphens.belongsToWord(lines[at - 1].text, line.text);
            paragraph.chop(1);
            paragraph += stays ? u'-' + line.text : line.text;
        }
        if (at + 1 == lines.size() || !goesOn(line, lines[at + 1], columnAround(lines, at))) {
            paragraphs.add(std::exchange(paragraph, {}));
            paragraphs.end();
        }
    }
    return paragraphs.finish();
}

} // namespace tl

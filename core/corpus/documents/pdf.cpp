#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/corpus/documents/documents.h"

#include <QBuffer>
#include <QHash>
#include <QPdfDocument>
#include <QPdfSelection>
#include <QRegularExpression>

namespace tl {

namespace {

std::vector<QStringList> linesOfPages(const CorpusFile& file)
{
    QByteArray bytes = readBytes(file.path);
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QPdfDocument document;
    document.load(&buffer);
    if (document.status() != QPdfDocument::Status::Ready)
        throw Error(Tr::tr("The file is damaged, cut short or protected by a password."), file.path);

    // The library marks a hyphen at the end of a line with one of these.
    static const QRegularExpression hyphenation(uR"([\x{2}\x{ad}\x{fffe}](\r\n)?)"_s);
    std::vector<QStringList> pages;
    for (int page = 0; page < document.pageCount(); ++page) {
        file.progress.check();
        // Without NFKC, ligatures and look-alike radicals would stand for letters.
        QString text = document.getAllText(page).text().normalized(QString::NormalizationForm_KC);
        pages.push_back(text.remove(hyphenation).remove('\r').remove(QChar::Null).split('\n', Qt::SkipEmptyParts));
    }
    return pages;
}

/// Page numbers and running titles: a first or last line that, but for its digits, recurs on several pages.
void removeMargins(std::vector<QStringList>& pages)
{
    constexpr int leastRepeats = 3;
    const auto withoutDigits = [](QString line) {
        return line.removeIf([](QChar c) { return c.isDigit(); }).trimmed();
    };
    QHash<QString, int> repeats;
    for (const QStringList& lines : pages) {
        if (lines.size() > 1) {
            ++repeats[withoutDigits(lines.first())];
            ++repeats[withoutDigits(lines.last())];
        }
    }
    for (QStringList& lines : pages) {
        if (lines.size() > 1 && repeats.value(withoutDigits(lines.last())) >= leastRepeats)
            lines.removeLast();
        if (lines.size() > 1 && repeats.value(withoutDigits(lines.first())) >= leastRepeats)
            lines.removeFirst();
    }
}

} // namespace

bool isPdf(const CorpusFile& file)
{
    return file.hasSuffix({"pdf"}) || file.start.startsWith("%PDF-");
}

QString pdfProse(const CorpusFile& file)
{
    std::vector<QStringList> pages = linesOfPages(file);
    removeMargins(pages);
    QStringList lines;
    std::vector<qsizetype> lengths;
    for (const QStringList& page : pages) {
        lines += page;
        std::ranges::transform(page, std::back_inserter(lengths), [](const QString& line) { return line.size(); });
    }
    if (lines.isEmpty())
        throw Error(Tr::tr("The PDF holds no text. If it is a scan, run text recognition on it first."), file.path);

    // A PDF knows no paragraphs. One ends with a line that is clearly shorter than a full one.
    constexpr double fullLineQuantile = 0.8;
    constexpr double shortLineShare = 0.7;
    std::ranges::sort(lengths);
    const qsizetype fullLine = lengths[static_cast<std::size_t>(fullLineQuantile * lengths.size())];
    Paragraphs paragraphs;
    for (const QString& line : lines) {
        paragraphs.add(line.back().script() == QChar::Script_Han ? line : line + ' ');
        if (line.size() < shortLineShare * fullLine)
            paragraphs.end();
    }
    return paragraphs.finish();
}

} // namespace tl

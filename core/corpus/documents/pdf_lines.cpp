#include "core/corpus/documents/pdf_lines.h"

#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/text/words.h"

#include <QHash>
#include <QRegularExpression>

#include <mutex>
#include <poppler-document.h>
#include <poppler-page.h>

namespace tl {

namespace {

bool isMonospacedFont(const std::string& name)
{
    static const QRegularExpression monospaced(uR"(mono(?!type)|courier|consol|menlo|typewriter|cmtt|sftt|monl)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(name.c_str()).contains(monospaced);
}

QRectF uprightBox(const poppler::text_box& word)
{
    const poppler::rectf place = word.bbox();
    QRectF box(place.x(), place.y(), place.width(), place.height());
    for (int turn = 0; turn < word.rotation(); ++turn)
        box = QRectF(box.top(), -box.right(), box.height(), box.width());
    return box;
}

bool standsBeside(const QRectF& line, const QRectF& word)
{
    constexpr double widestSpace = 1.2;
    const double height = std::min(line.height(), word.height());
    const double gap = word.left() - line.right();
    return std::min(line.bottom(), word.bottom()) - std::max(line.top(), word.top()) > height / 2 && gap > -height &&
           gap < widestSpace * height;
}

/// The library takes columns with widely spaced lines for a table, and reads them row by row. Where a line of prose
/// is followed by one beside it, this brings up the lines below it.
void followColumns(std::vector<PdfLine>& lines)
{
    constexpr double narrowestProse = 10;
    constexpr std::ptrdiff_t reach = 400;
    bool isFollowing = false;
    for (auto line = lines.begin(); lines.end() - line > 1; ++line) {
        const auto next = line + 1;
        const bool isProse = line->box.width() > narrowestProse * line->box.height();
        const bool isInterrupted =
            isFollowing || (isProse && !isRightBelow(*line, *next) &&
                            (next->box.left() > line->box.right() || next->box.top() < line->box.top()));
        const auto end = isInterrupted ? next + std::min(reach, lines.end() - next) : next;
        const auto below = std::find_if(next, end, [&](const PdfLine& other) { return isRightBelow(*line, other); });
        // A much wider line stands below all the columns.
        isFollowing = below != end && (!isProse || below->box.width() < 2 * line->box.width());
        if (isFollowing)
            std::rotate(next, below, below + 1);
    }
}

/// The library puts the words in reading order, and says where a space follows within a line.
PdfPage linesOfPage(const poppler::page& page)
{
    const bool isTurned =
        page.orientation() == poppler::page::landscape || page.orientation() == poppler::page::seascape;
    PdfPage result{isTurned ? page.page_rect().width() : page.page_rect().height()};
    std::vector<PdfLine>& lines = result.lines;
    std::string font;
    bool isMonospaced = false;
    bool afterSpace = false;
    for (const poppler::text_box& word : page.text_list(poppler::page::text_list_include_font)) {
        const poppler::ustring units = word.text();
        const QString text = QString::fromUtf16(reinterpret_cast<const char16_t*>(units.data()), std::ssize(units));
        const QRectF box = uprightBox(word);
        if (std::string name = word.get_font_name(); name != font)
            isMonospaced = isMonospacedFont(font = std::move(name));
        if (!lines.empty() && (afterSpace || standsBeside(lines.back().box, box))) {
            constexpr double narrowestSpace = 0.15;
            PdfLine& line = lines.back();
            const bool isSpaced = afterSpace || box.left() - line.box.right() > narrowestSpace * box.height();
            // Justified Chinese has gaps between its characters that are no spaces.
            const bool isChinese =
                !text.isEmpty() && isWide(line.text.back().unicode()) && isWide(text.front().unicode());
            line.text += isSpaced && !isChinese ? u' ' + text : text;
            line.box |= box;
            line.isMonospaced &= isMonospaced;
        } else if (!text.isEmpty()) {
            lines.push_back({text, box, isWide(text.front().unicode()) ? box.height() : box.width(), isMonospaced});
        }
        afterSpace = word.has_space_after();
    }
    for (PdfLine& line : lines)
        line.text = withOrdinaryCharacters(line.text).remove(QChar::Null).simplified();
    std::erase_if(lines, [](const PdfLine& line) { return line.text.isEmpty(); });
    followColumns(lines);
    return result;
}

/// The lines that stand at one height.
using PdfRow = std::vector<PdfLine*>;

/// The rows that may be running ones, from the page's top or bottom edge inwards.
std::vector<PdfRow> outerRows(PdfPage& page, bool fromTop)
{
    constexpr std::size_t mostRows = 4;
    constexpr double marginShare = 0.15;
    PdfRow lines;
    for (PdfLine& line : page.lines) {
        if (line.box.top() > -line.box.height() && line.box.left() > -line.box.height())
            lines.push_back(&line);
    }
    const auto depthOf = [&](const PdfLine* line) {
        return fromTop ? line->box.center().y() : page.height - line->box.center().y();
    };
    std::ranges::stable_sort(lines, {}, depthOf);
    std::vector<PdfRow> rows;
    for (PdfLine* line : lines) {
        if (rows.empty() || depthOf(line) - depthOf(rows.back().front()) > line->box.height() / 2) {
            if (rows.size() == mostRows || (!rows.empty() && depthOf(line) > marginShare * page.height))
                break;
            rows.emplace_back();
        }
        rows.back().push_back(line);
    }
    return rows;
}

QString runningKey(const PdfLine& line)
{
    static const QRegularExpression number(uR"(\d+|^[ivxlc]+$|\s)"_s);
    constexpr double pointsOfTolerance = 6;
    return QString(line.text).remove(number) + u'\n' +
           QString::number(qRound(line.box.center().y() / pointsOfTolerance));
}

} // namespace

bool isRightBelow(const PdfLine& above, const PdfLine& line)
{
    const double height = std::min(above.box.height(), line.box.height());
    const double gap = line.box.top() - above.box.bottom();
    return gap > -height * 2 / 3 && gap < height * 4 / 3 && line.box.left() < above.box.right() &&
           above.box.left() < line.box.right();
}

std::vector<PdfPage> readPdfPages(const CorpusFile& file)
{
    static std::once_flag silenced;
    std::call_once(silenced, [] { poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr); });
    const QByteArray bytes = readBytes(file.path);
    const std::unique_ptr<poppler::document> document(
        poppler::document::load_from_raw_data(bytes.constData(), static_cast<int>(bytes.size())));
    if (!document || document->is_locked())
        throw Error(Tr::tr("The file is damaged, cut short or protected by a password."), file.path);

    const QString stage = Tr::tr("Reading %1").arg(file.name);
    std::vector<PdfPage> pages;
    for (int index = 0; index < document->pages(); ++index) {
        file.progress.report(stage, index, document->pages());
        const std::unique_ptr<poppler::page> page(document->create_page(index));
        if (!page)
            throw Error(Tr::tr("The file is damaged, cut short or protected by a password."), file.path);
        pages.push_back(linesOfPage(*page));
    }
    return pages;
}

void removeRunningLines(std::vector<PdfPage>& pages)
{
    const qsizetype leastRepeats = pages.size() == 2 ? 2 : 3;
    for (const bool fromTop : {true, false}) {
        QHash<QString, qsizetype> repeats;
        for (PdfPage& page : pages) {
            for (const PdfRow& row : outerRows(page, fromTop)) {
                for (const PdfLine* line : row)
                    ++repeats[runningKey(*line)];
            }
        }
        const auto recurs = [&](const PdfLine* line) { return repeats.value(runningKey(*line)) >= leastRepeats; };
        // Beside a page number, the title of the section may change with every page.
        const auto isOnMostPages = [&](const PdfLine* line) {
            return recurs(line) && 3 * repeats.value(runningKey(*line)) >= std::ssize(pages);
        };
        for (PdfPage& page : pages) {
            std::size_t left = page.lines.size();
            PdfRow running;
            for (const PdfRow& row : outerRows(page, fromTop)) {
                if (row.size() == left ||
                    !(std::ranges::all_of(row, recurs) || std::ranges::any_of(row, isOnMostPages)))
                    break;
                left -= row.size();
                running.insert(running.end(), row.begin(), row.end());
            }
            for (PdfLine* line : running)
                line->text.clear();
            std::erase_if(page.lines, [](const PdfLine& line) { return line.text.isEmpty(); });
        }
    }
}

} // namespace tl

#include "core/corpus/cases/list_marker.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace tl {

namespace {

const QRegularExpression& markerPattern()
{
    static const QRegularExpression pattern(
        uR"((?<![A-Za-z0-9_/-])(?<!\d\.)(?:)"
        uR"([\[【]?(?:step|action|步骤|步驟)\s*#?(\d{1,3})(?!\d|\.\d)[\]】]?\s*[.:：、)）–-]?)"
        uR"(|第([\d一二三四五六七八九十]{1,3})步[.:：、，,]?)"
        uR"(|(\d{1,3}(?:\.\d{1,2}){1,3})(?:[.、)](?!\d)|(?=\s)))"
        uR"(|(\d{1,3}) ?(?:[.．]\)?|、))"
        uR"(|(\d{1,3})[)）]\.?)"
        uR"(|[(（](\d{1,3})[)）][.、]?)"
        uR"(|[\[【](\d{1,3})[\]】][.、]?)"
        uR"(|([①-⑳])[.、]?)"
        uR"(|([一二三四五六七八九十]{1,3})、)"
        uR"(|(\d{1,3})(?:\s*[:：>，,–-](?!\d)|\s(?=\D)))"
        uR"(|([a-z])[.)](?=\s))"
        uR"(|([•·●▪◦]|[-*–#+](?=\s)))\s*)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

int valueOfNumeral(const QString& numeral)
{
    constexpr QStringView chineseDigits = u"一二三四五六七八九";
    constexpr int ten = 10;
    const QChar first = numeral.front().toLower();
    if (first >= u'①' && first <= u'⑳')
        return first.unicode() - u'①' + 1;
    if (first >= u'a' && first <= u'z')
        return first.unicode() - u'a' + 1;
    if (first.isDigit())
        return numeral.section(u'.', 0, 0).toInt();
    int value = 0;
    for (const QChar digit : numeral)
        value = digit == u'十' ? std::max(value, 1) * ten : value + static_cast<int>(chineseDigits.indexOf(digit)) + 1;
    return value;
}

ListMarker markerOf(const QRegularExpressionMatch& match, const QString& line)
{
    ListMarker marker{.style = static_cast<ListMarker::Style>(match.lastCapturedIndex()),
                      .start = match.capturedStart(),
                      .end = match.capturedEnd()};
    if (marker.style == ListMarker::Bullet)
        return marker;
    const QString numeral = match.captured(marker.style);
    const bool isOutline = marker.style == ListMarker::Outline;
    const QChar last = match.capturedView().trimmed().back();
    const bool digitFollows = marker.end < line.size() && line[marker.end].isDigit() && !line[marker.end - 1].isSpace();
    marker.number = valueOfNumeral(numeral);
    marker.subnumber = isOutline ? numeral.section(u'.', 1, 1).toInt() : 0;
    marker.label = isOutline ? numeral : QString::number(marker.number);
    marker.isDoubtful = marker.style == ListMarker::Bare || marker.style == ListMarker::Letter ||
                        (isOutline && last.isDigit()) || (marker.style == ListMarker::Dot && digitFollows);
    return marker;
}

/// "Set it to 2. Then…" and "as in step 2."
bool endsAPhrase(const QString& line, const ListMarker& marker)
{
    static const QRegularExpression opening(uR"((\b(to|of|by|is|than|steps?|see|version|equals?) |[为第]|步骤)$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype reach = 12;
    return marker.end == line.size() || line.left(marker.start).right(reach).contains(opening);
}

} // namespace

ListMarker markerAtStart(const QString& line)
{
    const QRegularExpressionMatch match =
        markerPattern().match(line, 0, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
    return match.hasMatch() ? markerOf(match, line) : ListMarker();
}

std::optional<ListMarker> nextMarkerInLine(const QString& line, const ListMarker& first)
{
    if (first.isDoubtful || first.style == ListMarker::Bullet || first.style == ListMarker::Outline)
        return std::nullopt;
    std::optional<ListMarker> next;
    for (const QRegularExpressionMatch& match : markerPattern().globalMatch(line, first.end)) {
        const ListMarker marker = markerOf(match, line);
        if (marker.style != first.style || marker.isDoubtful || endsAPhrase(line, marker))
            continue;
        const QStringView before = QStringView(line).first(marker.start).trimmed();
        const bool skipsNumbers = marker.number > first.number && QStringView(u";；。").contains(before.back());
        if (next && marker.number > next->number)
            break;
        // Of two with one number, the first is the end of a sentence.
        if (marker.number == first.number + 1 || (!next && skipsNumbers))
            next = marker;
    }
    return next;
}

} // namespace tl

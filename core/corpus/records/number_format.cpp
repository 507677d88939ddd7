#include "core/corpus/records/number_format.h"

#include "core/base/tr.h"

#include <QDateTime>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace tl {

namespace {

/// Excel keeps so many digits.
constexpr int significantDigits = 15;

/// A piece of a format code: text to show, or a placeholder such as "mm" or "#,##0.0".
struct FormatPiece {
    QString text;
    bool isLiteral = false;
};

/// The pieces of each of the code's sections: for positive numbers, negative ones and zero.
std::vector<std::vector<FormatPiece>> sectionsOf(const QString& format)
{
    static const QRegularExpression piece(
        uR"re("([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|(\[[hms]+\]|general|am/pm|y+|m+|d+|h+|s+|[#0?@][#0?,.]*(?:e[-+]0+)?))re"
        uR"re(|\[[^\]]*\]|[_*].|(.))re"_s,
        QRegularExpression::CaseInsensitiveOption);
    constexpr int placeholder = 4;
    constexpr int other = 5;
    std::vector<std::vector<FormatPiece>> sections(1);
    for (const QRegularExpressionMatch& match : piece.globalMatch(format)) {
        const int group = match.lastCapturedIndex();
        if (group == other && match.captured() == u";")
            sections.emplace_back();
        else if (group > 0)
            sections.back().push_back(
                {group == placeholder ? match.captured().toLower() : match.captured(group), group != placeholder});
    }
    return sections;
}

bool isOfTime(const FormatPiece& piece)
{
    return !piece.isLiteral && QStringView(u"ymdhs[a").contains(piece.text.front());
}

QString shownTime(double days, const std::vector<FormatPiece>& pieces, bool countsFrom1904)
{
    constexpr int secondsInDay = 86400;
    constexpr int sixty = 60;
    constexpr int clockHours = 12;
    // Excel counts 29 February 1900, which never was.
    constexpr int firstTrueDay = 61;
    const QDate start = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < firstTrueDay ? 31 : 30);
    const qint64 seconds = std::llround(days * secondsInDay);
    const QDate date = start.addDays(seconds / secondsInDay);
    const QTime time = QTime(0, 0).addSecs(static_cast<int>(seconds % secondsInDay));
    QString kinds;
    for (const FormatPiece& piece : pieces)
        kinds += isOfTime(piece) ? QString(piece.text[piece.text.startsWith(u'[') ? 1 : 0]) : QString();

    QString shown;
    for (qsizetype at = 0; const FormatPiece& piece : pieces) {
        if (!isOfTime(piece)) {
            shown += piece.text;
            continue;
        }
        const QChar kind = kinds[at++];
        const bool isMinutes = kind == u'm' && (kinds.left(at - 1).endsWith(u'h') || kinds.mid(at).startsWith(u's'));
        if (piece.text.startsWith(u'['))
            shown += QString::number(seconds / (kind == u'h' ? sixty * sixty : kind == u'm' ? sixty : 1));
        else if (kind == u'a')
            shown += time.hour() < clockHours ? u"AM" : u"PM";
        else if (kind == u'h' && kinds.contains(u'a'))
            shown += u"%1"_s.arg((time.hour() + clockHours - 1) % clockHours + 1, piece.text.size(), 10, QChar(u'0'));
        else if (kind == u'h' || kind == u's' || isMinutes)
            shown += time.toString(piece.text.left(2));
        else
            shown += QLocale::c().toString(date, QString(piece.text).left(4).replace(u'm', u'M'));
    }
    return shown;
}

QString shownDigits(double value, const QString& digits)
{
    const QString whole = digits.section(u'.', 0, 0);
    const QString fraction = digits.section(u'.', 1).section(u'e', 0, 0).remove(u',');
    const auto decimals = static_cast<int>(std::min<qsizetype>(fraction.size(), significantDigits));
    if (digits == u"general" || digits.startsWith(u'@'))
        return QString::number(value, 'g', significantDigits);
    if (digits.contains(u'e'))
        return QString::number(value, 'E', decimals);
    QString shown = (whole.contains(u',') ? QLocale(QLocale::English) : QLocale::c()).toString(value, 'f', decimals);
    for (qsizetype optional = decimals - fraction.count(u'0'); optional > 0 && shown.endsWith(u'0'); --optional)
        shown.chop(1);
    if (shown.endsWith(u'.'))
        shown.chop(1);
    return QString(std::max<qsizetype>(whole.count(u'0') - shown.section(u'.', 0, 0).size(), 0), u'0') + shown;
}

} // namespace

QString builtInNumberFormat(int id)
{
    // ECMA-376, part 1, 18.8.30. Those from 27 to 36 and from 50 to 58 are East Asian dates and times.
    static const QHash<int, QString> formats{{1, "0"},
                                             {2, "0.00"},
                                             {3, "#,##0"},
                                             {4, "#,##0.00"},
                                             {9, "0%"},
                                             {10, "0.00%"},
                                             {11, "0.00E+00"},
                                             {14, "yyyy-mm-dd"},
                                             {15, "d-mmm-yy"},
                                             {16, "d-mmm"},
                                             {17, "mmm-yy"},
                                             {18, "h:mm AM/PM"},
                                             {19, "h:mm:ss AM/PM"},
                                             {20, "h:mm"},
                                             {21, "h:mm:ss"},
                                             {22, "yyyy-mm-dd h:mm"},
                                             {32, "h:mm"},
                                             {33, "h:mm:ss"},
                                             {34, "h:mm"},
                                             {35, "h:mm:ss"},
                                             {37, "#,##0"},
                                             {38, "#,##0"},
                                             {39, "#,##0.00"},
                                             {40, "#,##0.00"},
                                             {45, "mm:ss"},
                                             {46, "[h]:mm:ss"},
                                             {47, "mm:ss"},
                                             {55, "h:mm"},
                                             {56, "h:mm:ss"}};
    const bool isEastAsianDate = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    return formats.value(id, isEastAsianDate ? u"yyyy-mm-dd"_s : QString());
}

QString shownNumber(double value, const QString& format, bool countsFrom1904)
{
    constexpr double lastDay = 2958465;
    constexpr double percent = 100;
    const auto sections = sectionsOf(format);
    const bool hasOwnSign = value < 0 && sections.size() > 1;
    const std::vector<FormatPiece>& pieces = sections[hasOwnSign ? 1 : 0];
    const bool isTime = std::ranges::any_of(pieces, isOfTime);
    if (isTime && value >= 0 && value <= lastDay)
        return shownTime(value, pieces, countsFrom1904);
    // Fractions and telephone numbers spread their digits over several placeholders.
    if (isTime || std::ranges::count(pieces, false, &FormatPiece::isLiteral) != 1)
        return QString::number(value, 'g', significantDigits);
    const double scale = std::ranges::count(pieces, u"%"_s, &FormatPiece::text) > 0 ? percent : 1;
    QString shown = value < 0 && !hasOwnSign ? u"-"_s : QString();
    for (const FormatPiece& piece : pieces)
        shown += piece.isLiteral ? piece.text : shownDigits(std::abs(value) * scale, piece.text);
    return shown.trimmed();
}

} // namespace tl

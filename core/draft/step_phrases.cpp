#include "core/draft/step_phrases.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <array>

namespace tl::drafting {
namespace {

QRegularExpressionMatch listIn(const QString& text)
{
    static const QRegularExpression list(
        uR"re(("[^"]*"|“[^”]*”|(?<= )\p{Lu}\p{Ll}+\b|\b\w*\d\w*\b)(?:(?:, |、)(?1))*(?:,? and |[和与及、])(?1))re"_s);
    return list.match(text);
}

} // namespace

QStringList clausesOf(const QString& text)
{
    static const QRegularExpression conjunction(
        uR"re("[^"]*"(*SKIP)(*FAIL)|,? (?:and then|and|then) |[;；]|，(?=[^，]*(?:存在|为|包含))|(?<=[^最然前之以])后(?![台端面续者缀的])|，?(?:并且|然后|并|再))re"_s);
    return text.split(conjunction, Qt::SkipEmptyParts);
}

QStringList listedValuesIn(const QString& text)
{
    static const QRegularExpression item(uR"re("[^"]*"|“[^”]*”|\p{Lu}\p{Ll}+\b|\b\w*\d\w*\b)re"_s);
    QStringList values;
    for (const QRegularExpressionMatch& each : item.globalMatch(listIn(text).captured()))
        values.append(each.captured());
    // "2 Tea and 3 Milk" is no list of "Tea" and "3".
    const auto numbers = std::ranges::count_if(values, [](const QString& value) { return value.front().isDigit(); });
    return numbers == 0 || numbers == values.size() ? values : QStringList();
}

QStringList itemsOf(const QString& text, bool isCheck)
{
    static const QRegularExpression contrast(uR"re(^(.* )("[^"]*"|\w+),? but not ("[^"]*"|\w+)\W*$)re"_s);
    static const QRegularExpression membership(uR"(\b(includes?|contains?|lists?|listed)\b|包含)"_s);
    static const QRegularExpression repetition(uR"( (twice|(two|2) times)\b|两次)"_s);
    if (const QRegularExpressionMatch match = contrast.match(text); match.hasMatch())
        return {match.captured(1) + match.captured(2), match.captured(1) + u"not "_s + match.captured(3)};
    if (isCheck && !text.contains(membership))
        return {};
    if (!isCheck && text.contains(repetition))
        return QStringList(2, QString(text).remove(repetition));
    const QRegularExpressionMatch list = listIn(text);
    QStringList items = listedValuesIn(text);
    for (QString& item : items)
        item = QString(text).replace(list.capturedStart(), list.capturedLength(), item);
    return items;
}

bool saysRefusal(const QString& text)
{
    static const QRegularExpression refusal(
        uR"((?<!not |n't )\b(cannot|declined|forbidden|refus\w+|reject\w*|fails?|denied|unable|raises|throws?|(?<=is )(raised|thrown))\b|拒绝|失败|无法|不能|报错|提示错误|抛出)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(refusal) && !deniesRefusal(text);
}

bool deniesRefusal(const QString& text)
{
    static const QRegularExpression denial(
        uR"((\bnot|n['’]t) (refused|rejected|denied|fail)\b|\bno (error|exception)s? (is |are )?(thrown|raised|occurs?)\b|[不无未]报错)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(denial);
}

bool onlySaysSuccess(const QString& text)
{
    static const QRegularExpression success(
        uR"(^(\w+ ){0,3}(succeeds|is (successful|accepted|allowed))\W*$|^(success|ok)\W*$|^\p{Han}{0,4}成功\W*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(success) || (deniesRefusal(text) && clausesOf(text).size() == 1);
}

QStringView comparisonIn(const QString& text)
{
    static const QRegularExpression comparison(
        uR"((\bat most\b|\bno more than\b|不超过|不大于|最多)|(\bat least\b|\bno (?:less|fewer) than\b|至少|不少于|不小于)|)"
        uR"((\b(?:less|fewer|lower|smaller) than\b|\b(?:below|under)(?= \d)|小于|少于|低于)|)"
        uR"((\b(?:more|greater|higher|larger) than\b|\b(?:above|over|exceeds)(?= \d)|大于|多于|高于|超过))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const std::array<QStringView, 5> operators = {u"", u"<=", u">=", u"<", u">"};
    return operators[std::max(comparison.match(text).lastCapturedIndex(), 0)];
}

QString unitOfTimeIn(const QString& text)
{
    static const QRegularExpression unit(
        uR"((?:\b|_|(?<=\p{Ll})(?=\p{Lu}))(?i:(millisecond|second(?=s)|minute|hour|day|week|month|year)))"_s);
    return unit.match(text).captured(1).toLower();
}

bool switchesOff(const QString& text)
{
    static const QRegularExpression off(uR"(\b(off|false|disabl\w+|deactivat\w+)\b|关闭|禁用)"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    return text.contains(off);
}

QString httpStatusIn(const QString& text)
{
    static const QRegularExpression status(
        uR"(\b(status|code|HTTP|(API|server|request) (answers|responds|returns|fails|is rejected|is refused))( code)?( is| with| of|:)? \K[1-5]\d\d\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return status.match(text).captured();
}

} // namespace tl::drafting

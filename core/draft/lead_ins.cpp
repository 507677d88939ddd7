#include "core/draft/lead_ins.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

const QRegularExpression& readingVerb()
{
    static const QRegularExpression verb(
        uR"(^((look (at|up)|observe|inspect|review|examine)\b|观察)|^((check|verify|get|read|list|count|query|view|fetch|open(?= the ))\b|查询|查看|获取|读取|检查))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return verb;
}

const QRegularExpression& pronoun()
{
    static const QRegularExpression opening(
        uR"(^(it|they|the (value|result|number))\b|^(?=仍|恢复|应|为|是|结果|返回|显示))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return opening;
}

} // namespace

bool isLeadIn(const QString& step)
{
    static const QRegularExpression claim(
        uR"(\b(that|is|are|has|have|was|were|and|then)\b|\b(in|out)\W*$|为|是|存在|包含|等于|并)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return step.contains(readingVerb()) && !step.contains(claim);
}

bool onlyObserves(const QString& step)
{
    return readingVerb().match(step).hasCaptured(1);
}

bool readsOrShows(const QString& function)
{
    static const QRegularExpression verb(
        u"get|list|view|open|show|read|find|fetch|click|go_?to|navigate|load|search|query|select|visit"_s,
        QRegularExpression::CaseInsensitiveOption);
    return function.contains(verb);
}

QString withSubjectOf(const QString& leadIn, const QString& result)
{
    return (QString(leadIn).remove(readingVerb()) + u' ' + QString(result).remove(pronoun())).simplified();
}

bool lacksSubject(const QString& result)
{
    return result.contains(pronoun());
}

} // namespace tl::drafting

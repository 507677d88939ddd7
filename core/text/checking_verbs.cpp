#include "core/text/checking_verbs.h"

#include "core/base/tr.h"
#include "core/text/identifiers.h"

#include <QRegularExpression>

namespace tl {
namespace {

/// %1 in `pattern` stands for the English verbs, and %2 for the Chinese ones.
QRegularExpression withCheckingVerbs(const QString& pattern)
{
    return QRegularExpression(
        pattern.arg(u"verify|check|assert|expect|confirm|validate|validating"_s, u"验证|检查|校验|确认|断言|预期"_s),
        QRegularExpression::CaseInsensitiveOption);
}

} // namespace

bool opensWithCheckingVerb(const QString& sentence)
{
    static const QRegularExpression opening = withCheckingVerbs(uR"(^((%1)(ing|s)?\b|%2))"_s);
    return sentence.contains(opening);
}

bool hasCheckingVerb(QStringView name)
{
    static const QRegularExpression verb = withCheckingVerbs(uR"(\b(%1|should)\b|%2)"_s);
    return splitIdentifier(name).join(u' ').contains(verb);
}

} // namespace tl

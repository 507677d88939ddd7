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
    // To check in or out is an action, as in "Check the guest in" and "Check out the cart". "Checking" may be a noun.
    static const QRegularExpression phrasal(
        uR"(^checking (\w+ )?(is|has|shows)\b|^check(ing|s)?(-(in|out)\b| out\b(?! of\b)| in\W*($|(is|as|at|with)\b)|( the| an?)? \w+( (?!is |are )\w+(?<!ed))? (in|out)(\W*$|,? and )))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression quoted(uR"( "[^"]*")"_s);
    return sentence.contains(opening) && !QString(sentence).remove(quoted).contains(phrasal);
}

bool statesResult(const QString& sentence)
{
    static const QRegularExpression statement(
        uR"(^((?!(if|when|that|which|so|because|until|sure|for|to|and|i|we)\b)\S+ ){1,5}?(is|are|has|have|was|were|should|must|does|do)\b|)"
        uR"(^(the|my|an?|no|nothing|all|only|it|its|both|one|two|\d+)\b((?!\b(if|when|that|which|so|because)\b).){0,50}?\b)"
        uR"((is|are|has|have|(get|receive|contain|include|list|show|equal|match|remain|appear|exist|stay|cost)e?s?)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return sentence.contains(statement);
}

bool hasCheckingVerb(QStringView name)
{
    static const QRegularExpression verb = withCheckingVerbs(uR"(\b(%1|should)\b|%2)"_s);
    static const QRegularExpression phrasal(u"^check (in|out)$"_s, QRegularExpression::CaseInsensitiveOption);
    const QString words = splitIdentifier(name).join(u' ');
    return words.contains(verb) && !words.contains(phrasal);
}

} // namespace tl

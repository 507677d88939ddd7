#include "core/debugging/checking_functions.h"

#include "core/base/tr.h"
#include "core/recommend/function_index.h"

#include <QRegularExpression>

namespace tl {

namespace {

/// Plumbing such as a logger is used by steps of both roles, and so stays below this share.
constexpr double checkingShare = 0.8;

bool hasCheckingName(const QString& function)
{
    static const QRegularExpression wordBreak(uR"(_|(?<=\p{Ll})(?=\p{Lu}))"_s);
    static const QRegularExpression verb(
        uR"(\b(check|verify|assert|expect|validate|confirm|should)\b|检查|验证|校验|确认|断言)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return bareName(function).toString().replace(wordBreak, u" "_s).contains(verb);
}

bool isCheckingStep(const Step& step)
{
    static const QRegularExpression verb(
        uR"(^\P{L}*((check|verify|assert|expect|validate|confirm|ensure|make sure|then)\b|检查|验证|校验|确认|预期))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return step.role == StepRole::Unknown ? step.text.contains(verb) : step.role == StepRole::Check;
}

} // namespace

bool isCheckingFunction(const QString& function, const std::vector<Step>& history)
{
    if (hasCheckingName(function))
        return true;
    int uses = 0;
    int checkingUses = 0;
    for (const Step& step : history) {
        if (step.functions.contains(function)) {
            ++uses;
            checkingUses += isCheckingStep(step);
        }
    }
    return uses > 0 && checkingUses >= checkingShare * uses;
}

} // namespace tl

#include "core/debugging/checking_functions.h"

#include "core/base/tr.h"
#include "core/recommend/function_index.h"
#include "core/text/checking_verbs.h"

#include <QRegularExpression>

namespace tl {

namespace {

/// Plumbing such as a logger is used by steps of both roles, and so stays below this share.
constexpr double checkingShare = 0.8;

bool isCheckingStep(const Step& step)
{
    if (step.role != StepRole::Unknown)
        return step.role == StepRole::Check;
    static const QRegularExpression numbering(uR"(^\P{L}+)"_s);
    // These openings are too weak to give a step its role, but among the many steps of one function they count.
    static const QRegularExpression hint(uR"(^(ensure|make sure|then)\b)"_s, QRegularExpression::CaseInsensitiveOption);
    const QString text = QString(step.text).remove(numbering);
    return opensWithCheckingVerb(text) || text.contains(hint);
}

} // namespace

bool isCheckingFunction(const QString& function, const std::vector<Step>& history)
{
    if (hasCheckingVerb(bareName(function)))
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

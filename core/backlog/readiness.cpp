#include "core/backlog/readiness.h"

#include "core/base/tr.h"
#include "core/text/tokens.h"

#include <QRegularExpression>

namespace tl {
namespace {

QString wordingOf(const QString& step)
{
    static const QRegularExpression value(uR"("[^"]*"|“[^”]*”|「[^」]*」|(?<!\w)'[^']*'|`[^`]*`)"_s);
    const QString text = QString(step).replace(value, u" "_s);
    QStringList keys;
    for (const Token& token : tokenize(text)) {
        if (!token.is(Token::Number) && !token.is(Token::Stop))
            keys.append(QString::number(token.key, 36));
    }
    keys.sort();
    return keys.isEmpty() ? step : keys.join(u' ');
}

} // namespace

StepState stateOf(const DraftedStep& step)
{
    if (step.isSettled())
        return StepState::Settled;
    const bool hasNoAnswer = step.functions.isEmpty() || step.confidence == Confidence::None;
    return !step.doubt.isEmpty() && hasNoAnswer ? StepState::NoFunction : StepState::Open;
}

int Readiness::count(StepState state) const
{
    return static_cast<int>(std::ranges::count(steps, state, &OfStep::state));
}

Readiness readinessOf(const DraftedCase& drafted)
{
    Readiness readiness;
    readiness.steps.reserve(drafted.steps.size());
    for (const DraftedStep& step : drafted.steps) {
        const StepState state = stateOf(step);
        readiness.steps.push_back({state, state == StepState::NoFunction ? wordingOf(step.text) : QString()});
    }
    return readiness;
}

std::vector<Gap> gapsOf(std::span<const BacklogCase> cases, const QHash<QString, Readiness>& readiness)
{
    std::vector<Gap> gaps;
    QHash<QString, std::size_t> byWording;
    for (int manual = 0; manual < std::ssize(cases); ++manual) {
        const std::vector<StepToDraft>& steps = cases[manual].content.steps;
        const auto known = readiness.constFind(cases[manual].name);
        if (cases[manual].isDone() || known == readiness.constEnd() || known->steps.size() != steps.size())
            continue;
        for (int step = 0; step < std::ssize(steps); ++step) {
            if (known->steps[step].state != StepState::NoFunction)
                continue;
            const QString& wording = known->steps[step].wording;
            if (!byWording.contains(wording)) {
                byWording.insert(wording, gaps.size());
                gaps.push_back({steps[step].text});
            }
            Gap& gap = gaps[byWording.value(wording)];
            if (gap.uses.empty() || gap.uses.back().manualCase != manual)
                ++gap.cases;
            gap.uses.push_back({manual, step});
        }
    }
    std::ranges::stable_sort(gaps, std::greater(), &Gap::cases);
    return gaps;
}

} // namespace tl

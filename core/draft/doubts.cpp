#include "core/draft/doubts.h"

#include "core/base/tr.h"
#include "core/draft/step_values.h"

namespace tl::drafting {
namespace {

/// A past step so like the new one needs no further proof.
constexpr double convincingLikeness = 0.7;

QString alternativesOf(const StepPlan& plan, const DraftedStep& step, const History& history)
{
    constexpr qsizetype mostAlternatives = 3;
    QStringList names;
    for (const Recommendation& result : plan.answer.results) {
        if (const QString& name = history.function(result.function).name;
            names.size() < mostAlternatives && !step.functions.contains(name))
            names.append(name);
    }
    return names.isEmpty() ? QString() : Tr::tr("Other candidates: %1").arg(names.join(u", "));
}

} // namespace

QString doubtAbout(const StepPlan& plan, const Model& model, bool isAsserted)
{
    if (plan.isPicked())
        return {};
    if (plan.functions.empty())
        return Tr::tr("No function of the library fits this step.");
    const StepWords words(plan.step->text);
    if (model.step && !isAsserted && words.isNegative() != StepWords(model.step->text).isNegative())
        return Tr::tr("The most similar past step may say the opposite: “%1”.").arg(model.step->text);
    if (!model.step && words.isNegative() && !isAsserted)
        return Tr::tr("No past step shows how the suite expects this to fail.");
    const bool saysTheSame = plan.hasTwin || (model.step && words.hasWordsOf(StepWords(model.step->text)) &&
                                              StepWords(model.step->text).hasWordsOf(words));
    if (plan.answer.confidence == Confidence::Low && model.likeness < convincingLikeness && !saysTheSame &&
        !plan.namesItsFunction)
        return Tr::tr("No function fits this step well.");
    return {};
}

QStringList notesOn(const DraftedStep& drafted, const StepPlan& plan, const History& history)
{
    QStringList notes;
    if (!drafted.doubt.isEmpty())
        notes << drafted.doubt << alternativesOf(plan, drafted, history);
    for (const DraftedValue& value : drafted.values) {
        if (value.isOpen && value.code.isEmpty())
            notes.append(Tr::tr("Nothing in this test gives “%1”.").arg(value.parameter));
        else if (value.isOpen && value.alternatives.isEmpty())
            notes.append(Tr::tr("Give the value of “%1”.").arg(value.parameter));
        else if (value.isOpen)
            notes.append(Tr::tr("Give the value of “%1”. Past steps have: %2")
                             .arg(value.parameter, value.alternatives.join(u", ")));
    }
    notes.removeAll(QString());
    return notes;
}

} // namespace tl::drafting

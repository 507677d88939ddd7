#include "core/backlog/case_draft.h"

#include "core/base/source_text.h"
#include "core/coverage/line_map.h"

#include <QFileInfo>

namespace tl {
namespace {

CaseDraft draftAt(const Drafter& drafter, CaseToDraft content, const QString& place, const Progress& progress)
{
    const auto isKnown = [&](const QString& name) { return drafter.recommender().findFunction(name).has_value(); };
    for (StepToDraft& step : content.steps) {
        if (step.functions && !std::ranges::all_of(*step.functions, isKnown))
            step = {step.text, step.role};
    }
    return {drafter.recommender(), drafter.draft({&content, 1}, place, progress)};
}

/// The user may have edited the saved test, and the drafter may have learned more since.
void takeSavedText(Draft& draft)
{
    const QStringList saved = sourceLines(draft.path);
    const std::vector<int> moved = mapLines(draft.text.split(u'\n'), saved, EditedLines::Keep);
    draft.text = saved.join(u'\n');
    for (DraftedStep& step : draft.cases.front().steps) {
        const int first = std::exchange(step.line, 0);
        const int last = std::exchange(step.lastLine, 0);
        for (int line = first; line <= last && line < std::ssize(moved); ++line) {
            step.line = step.line > 0 ? step.line : moved[line];
            step.lastLine = std::max(step.lastLine, moved[line]);
        }
    }
}

} // namespace

int CaseDraft::nextOpenStep(int step) const
{
    const int count = static_cast<int>(steps().size());
    for (int ahead = 1; ahead <= count; ++ahead) {
        if (const int next = (step + ahead) % count; !steps()[next].isSettled())
            return next;
    }
    return -1;
}

int CaseDraft::stepAt(int line) const
{
    const auto found = std::ranges::find_if(
        steps(), [line](const DraftedStep& step) { return step.line <= line && line <= step.lastLine; });
    return found == steps().end() ? -1 : static_cast<int>(found - steps().begin());
}

std::vector<int> CaseDraft::functionsFor(int step) const
{
    const int count = static_cast<int>(recommender.corpus().functions.size());
    std::vector<int> functions;
    std::vector<bool> isListed(count);
    const auto list = [&](int function) {
        if (!isListed[function])
            functions.push_back(function);
        isListed[function] = true;
    };
    for (const Recommendation& result : steps()[step].answer.results)
        list(result.function);
    for (const QString& name : steps()[step].functions) {
        if (const std::optional<int> function = recommender.findFunction(name))
            list(*function);
    }
    for (int function = 0; function < count; ++function)
        list(function);
    return functions;
}

CaseDraft draftCase(const Drafter& drafter, const BacklogCase& manual, const Progress& progress)
{
    const bool isSaved = manual.isDone() && QFileInfo(manual.file).isFile();
    CaseDraft shown = draftAt(drafter, manual.content, isSaved ? manual.file : QString(), progress);
    shown.isSaved = isSaved;
    if (isSaved)
        takeSavedText(shown.draft);
    return shown;
}

CaseDraft saveCase(const Drafter& drafter, const BacklogCase& manual, const QString& place)
{
    CaseDraft saved = draftAt(drafter, manual.content, place, {});
    saveDraft(saved.draft);
    saved.isSaved = true;
    return saved;
}

std::vector<CaseStep> historyOf(const BacklogCase& manual, const CaseDraft& saved)
{
    std::vector<CaseStep> steps;
    for (std::size_t at = 0; const DraftedStep& step : saved.steps()) {
        const StepToDraft& asked = manual.content.steps[at++];
        if ((asked.functions || !asked.values.isEmpty()) && step.doubt.isEmpty() && !step.functions.isEmpty())
            steps.push_back({step.text, step.functions});
    }
    return steps;
}

void chooseFunctions(StepToDraft& step, const QStringList& had, const QStringList& functions)
{
    if (!std::ranges::all_of(had, [&](const QString& name) { return functions.contains(name); }))
        step.values.clear();
    step.functions = functions;
}

} // namespace tl

#pragma once

#include "core/backlog/manual_cases.h"

namespace tl {

/// One case as the window shows it.
struct CaseDraft {
    /// The draft's numbers refer to its corpus.
    Recommender recommender;
    Draft draft;
    /// Whether the text is that of the saved test as it is on disk now. The steps' lines are those of that text.
    bool isSaved = false;

    const std::vector<DraftedStep>& steps() const { return draft.cases.front().steps; }
    /// The first step after `step` that is not settled, going round; −1 if there is none.
    int nextOpenStep(int step) const;
    /// −1 for a line outside the steps.
    int stepAt(int line) const;
    /// Every function's place in the corpus: the step's results, the others that it calls, and then the rest.
    std::vector<int> functionsFor(int step) const;
};

/// A chosen function that the project no longer has counts as no choice.
CaseDraft draftCase(const Drafter& drafter, const BacklogCase& manual, const Progress& progress = {});

/// Writes the case as a new test, at `place` or else beside the most similar tests. Throws Error if a file is there.
CaseDraft saveCase(const Drafter& drafter, const BacklogCase& manual, const QString& place = {});

/// The steps for which the user chose functions or values, for recordCase(). The drafter's own guesses are left out:
/// they have not run yet, and a recorded answer outweighs all other evidence.
std::vector<CaseStep> historyOf(const BacklogCase& manual, const CaseDraft& saved);

/// Gives a step other functions. Its values go too, unless all the functions that it `had` stay.
void chooseFunctions(StepToDraft& step, const QStringList& had, const QStringList& functions);

} // namespace tl

#pragma once

#include "core/draft/drafter.h"
#include "core/store/project_file.h"

#include <QMap>

namespace tl {

/// A manual case, with what the user has chosen for its steps.
struct BacklogCase {
    /// Unique in the backlog. For an imported case it is Step::testCase.
    QString name;
    CaseToDraft content = {};
    /// By step, where it was read. A case that was typed in has none.
    std::vector<Location> places = {};
    /// The test that it was saved as, if any.
    QString file = {};

    bool isTyped() const;
    bool isDone() const { return !file.isEmpty(); }
};

/// By name, the cases on which the user has worked. One with no steps has been removed.
using WorkedCases = QMap<QString, BacklogCase>;

WorkedCases loadWorkedCases(const ProjectFile& project);
void saveWorkedCase(ProjectFile& project, const BacklogCase& worked);

/// The corpus's manual cases in their order, then those that were typed in. A step keeps its choices for as long as
/// it keeps its text. A case whose saved test is gone is not done.
std::vector<BacklogCase> backlogOf(const Corpus& corpus, const WorkedCases& worked, const Progress& progress = {});

/// A case from what the user typed or pasted. Without a title, its first step is the title. If it rewrites an
/// `earlier` one, it takes that one's choices, and also its name unless that one was imported.
BacklogCase typedCase(const QString& title, const QString& steps, const BacklogCase& earlier = {});
/// The steps as typedCase() reads them.
QString stepsAsTyped(const BacklogCase& manual);

} // namespace tl

#pragma once

#include "core/base/error.h"
#include "core/store/project_file.h"

/// A team's decisions as one sorted text file, which the project follows.
namespace tl {

/// The absolute path of the file that the project follows; empty if there is none.
QString decisionFileOf(const ProjectFile& project);

/// From now on the project follows this file, which gains the project's decisions and gives it its own. Where they
/// disagree the file stands. Beside a new file it writes a .gitattributes, if there is none, by which git merges the
/// file without conflicts. Throws Error, and changes nothing, if the file holds anything but decisions.
Warnings followDecisionFile(ProjectFile& project, const QString& path);
/// The project keeps its decisions, and the file stays as it is.
void stopFollowingDecisionFile(ProjectFile& project);

struct DecisionSync {
    bool changedProject = false;
    /// A file that is missing or cannot be read changes nothing, and is not written.
    Warnings warnings;
};

/// Carries what has changed on either side since the last call over to the other. It writes only what differs.
DecisionSync syncDecisionFile(ProjectFile& project);

/// Makes a change to the decisions that undoLastReview() can take back, also in a later run of the program.
void changeUndoably(ProjectFile& project, const std::function<void()>& change);
/// A subject that has been decided otherwise since is left alone. Throws Error if there is nothing to undo.
void undoLastReview(ProjectFile& project);

} // namespace tl

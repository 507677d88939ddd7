#pragma once

#include "core/concepts/review.h"
#include "core/store/project_file.h"

namespace tl {

/// A term, or a pair of terms, on which a colleague disagrees.
struct Conflict {
    /// The subject and both verdicts, as text for the user.
    QString subject;
    QString ours;
    QString theirs;
    /// What taking theirs would record.
    Review change;
    /// The choice, which the caller makes.
    bool takeTheirs = false;
};

struct MergePlan {
    /// What the file adds without contradicting us.
    Review news;
    std::vector<Conflict> conflicts;
    /// How many of the file's decisions and relations we have already.
    int agreed = 0;
};

/// Compares a colleague's CSV with the project's review, and changes nothing. Throws Error with the file and line.
MergePlan planMerge(const ProjectFile& project, const QString& path, const QString& encoding = {});

/// Records the news, and each conflict's choice, in one transaction.
void applyMerge(ProjectFile& project, const MergePlan& plan);

} // namespace tl

#pragma once

#include "core/code/code.h"
#include "core/store/plumbing_store.h"

namespace tl {

/// What was understood of a source.
struct SourceInspection {
    std::vector<FoundTest> tests;
    std::vector<Step> steps;
    std::vector<UnresolvedCall> unresolved;
    /// With its plumbing.
    std::vector<Function> functions;
    /// For each of the functions, how many of the steps use it.
    std::vector<int> uses;
    /// Those of the whole project.
    std::vector<PlumbingMark> plumbing;

    /// The mark that makes a function plumbing; null if there is none.
    const PlumbingMark* markOf(const Function& function) const;
};

/// A `source` of 0 means all. It links the stored code again, which takes a second or two for a large suite.
SourceInspection inspectSource(const ProjectFile& project, qint64 source, const Progress& progress = {});

/// Why a call was not resolved, in words.
QString causeOf(const UnresolvedCall& call);

/// The mark for a folder on disk or else for the function of that name. Throws Error if it is neither.
PlumbingMark plumbingMarkFor(const ProjectFile& project, const QString& folderOrFunction);

} // namespace tl

#pragma once

#include "core/base/error.h"
#include "core/store/project_file.h"

/// How recorded answers and relation edits refer to functions: by Definition::identity, where there is one.
namespace tl {

/// The identity of the function that has this name now; empty if it is known only from a table or by name.
QString identityOfFunction(const ProjectFile& project, const QString& name);

/// The name that a referenced function has now. If it is gone, and a namesake has taken `recordedName`, the result is
/// a name that no function has, such as "disk/cache.py::Cache.stop".
QString currentFunctionName(const ProjectFile& project, const QString& identity, const QString& recordedName);

/// Call it after code was linked, in the same transaction. It gives an identity to each reference that had only a
/// name, and repairs those that come from format 1 or whose checkout has moved.
void updateFunctionReferences(ProjectFile& project);

/// A warning for each function that recorded answers use and that the code no longer defines.
Warnings findLostFunctions(const ProjectFile& project);

} // namespace tl

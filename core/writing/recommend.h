#pragma once

#include "core/base/error.h"
#include "core/recommend/trial.h"
#include "core/store/project_file.h"

namespace tl {

/// Reads JSON Lines of {"step", "case", "previous"}. Throws Error with the file and the line.
std::vector<Query> readQueries(const QString& path, const QString& encoding = {});
/// Likewise, with "functions". A query that names none is skipped with a warning.
std::vector<LabelledQuery> readLabelledQueries(const QString& path, Warnings& warnings, const QString& encoding = {});

/// "Use this": adds steps with their functions to the history, as one new case, in one transaction.
/// Steps without a function are left out. Throws Error for a blank step, or a function that the project lacks.
void recordCase(ProjectFile& project, const Recommender& recommender, std::span<const CaseStep> steps);

} // namespace tl

#pragma once

#include "core/base/error.h"
#include "core/project/knowledge.h"
#include "core/recommend/trial.h"

namespace tl {

/// The knowledge's recommender, ready to answer at once with the options' ranker.
Recommender makeRecommender(const Knowledge& knowledge, const RecommendOptions& options = {});

/// Reads JSON Lines of {"step", "previous"}. Throws Error with the file and the line.
std::vector<Query> readQueries(const QString& path);
/// Likewise, with "functions". A query that names none is skipped with a warning.
std::vector<LabelledQuery> readLabelledQueries(const QString& path, Warnings& warnings);

/// "Use this": adds steps with their functions to the history, as one new case, in one transaction.
/// Steps without a function are left out. Throws Error for a blank step, or a function that the project lacks.
void recordCase(ProjectFile& project, const Recommender& recommender, std::span<const CaseStep> steps);

} // namespace tl

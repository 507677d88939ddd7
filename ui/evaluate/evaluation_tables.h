#pragma once

#include "core/recommend/evaluation.h"

namespace tl {

class TablePanel;

using EvaluationPtr = std::shared_ptr<const Evaluation>;

/// Each makes a table of one part of an evaluation.
TablePanel* rankerTable(const EvaluationPtr& evaluation);
TablePanel* confidenceTable(const EvaluationPtr& evaluation);
TablePanel* comparisonTable(const EvaluationPtr& evaluation);
TablePanel* strategyTable(const EvaluationPtr& evaluation);
TablePanel* conceptShareTable(const EvaluationPtr& evaluation);
TablePanel* timeTable(const EvaluationPtr& evaluation);
/// Its rows are those of Evaluation::misses().
TablePanel* missTable(const EvaluationPtr& evaluation);

} // namespace tl

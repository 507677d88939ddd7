#pragma once

#include "ui/evaluate/evaluation_tables.h"

class QWidget;

namespace tl {

/// MAP over the share of concepts that the graph has.
QWidget* conceptShareChart(const EvaluationPtr& evaluation);
/// Each query's time over its number of concepts.
QWidget* timeChart(const EvaluationPtr& evaluation);

} // namespace tl

#pragma once

#include "core/draft/history.h"
#include "core/draft/step_values.h"

/// Drafts in the languages that call by phrases.
namespace tl::drafting {

/// A case with the plans of its steps.
struct CasePlan {
    QString title;
    std::vector<StepPlan> steps;
};

/// Each fills in the draft's text and its cases. `style` is the file that it is to resemble, and may be empty.
void writeFeature(Draft& draft, std::span<const CasePlan> cases, const QString& style, History& history);
void writeTabularSuite(Draft& draft, std::span<const CasePlan> cases, const QString& style, History& history);

/// A model's line with the new step's values in the places of its own.
struct Rephrasing {
    QString line;
    std::vector<DraftedValue> values;
    /// What counts against it, where the very same text has 0 and an unlike one has 1.
    double cost = 0;
    int unplaced = 0;
};

/// `escaped` makes a value fit for the line.
Rephrasing rephrased(const QString& line, const Model& model, const StepToDraft& step,
                     const std::function<QString(const QString&)>& escaped);

} // namespace tl::drafting

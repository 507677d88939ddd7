#pragma once

#include "core/backlog/manual_cases.h"

#include <QHash>

#include <span>

namespace tl {

enum class StepState {
    Settled,
    /// A function or a value waits for the user's choice.
    Open,
    /// Nothing in the library fits it.
    NoFunction,
};

StepState stateOf(const DraftedStep& step);

/// How much of a case can be drafted.
struct Readiness {
    struct OfStep {
        StepState state = StepState::Open;
        /// For a step with no function: its words, less numbers, quoted text, articles, endings and order.
        QString wording = {};
    };

    std::vector<OfStep> steps;

    int count(StepState state) const;
};

Readiness readinessOf(const DraftedCase& drafted);

/// Steps that say the same, and for which the library has no function.
struct Gap {
    struct Use {
        /// Places in the backlog, and in that case's steps.
        int manualCase = 0;
        int step = 0;
    };

    /// As the first of them has it.
    QString text;
    std::vector<Use> uses = {};
    int cases = 0;
};

/// The gaps of the cases that are not done, first those that hold up the most cases. `readiness` is by a case's name.
std::vector<Gap> gapsOf(std::span<const BacklogCase> cases, const QHash<QString, Readiness>& readiness);

} // namespace tl

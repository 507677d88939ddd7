#pragma once

#include "core/localize/tally.h"

#include <span>

namespace tl {

/// How suspicious a line is. A score is always finite.
struct Formula {
    /// As --formula takes it.
    const char* name;
    /// Both marked for translation.
    const char* title;
    const char* summary;
    double (*score)(const Tally& tally, int line);
    /// Whether the failures' words and stacks, and the experiments, add to `score`.
    bool usesEvidence = false;
};

/// The default comes first.
std::span<const Formula> formulas();
/// Throws Error if there is none of that name.
const Formula& formulaNamed(const QString& name);

/// `running` are the tests that run something, of a spectrum with `failing` failing tests.
double ochiai(TestCount running, int failing);
double tarantula(TestCount running, TestCount all);

/// The `flow` formula. In a loop, one test may both take a branch and skip it; only the counts show the skipping.
double flowScore(const Tally& tally, int line);

} // namespace tl

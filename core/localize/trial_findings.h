#pragma once

#include "core/coverage/trials.h"
#include "core/localize/spectrum.h"

namespace tl {

/// Never null.
using TrialsPtr = std::shared_ptr<const Trials>;

/// What the experiments found of one line. The shares are of the spectrum's failing tests.
struct LineTrials {
    /// Its changes that were built and run.
    int tried = 0;
    /// Those of them after which a failing test passed, or failed in another way.
    int effective = 0;
    /// The most that one change mended.
    double mended = 0;
    /// The most that one change mended, less in the measure that it broke passing tests.
    double cleanlyMended = 0;
    /// The change that says most; null if none had an effect.
    const TriedChange* best = nullptr;
};

/// By line. It points into `trials`.
std::map<int, LineTrials> trialsOfLines(const Spectrum& spectrum, const Trials& trials);

/// What changes of some lines did to one passing test.
struct TestTrials {
    int survived = 0;
    int crashed = 0;
    /// The first change that one of its checks caught.
    const TriedChange* caughtBy = nullptr;
};

/// By test. It points into `trials`.
std::map<int, TestTrials> trialsOfTests(const Run& run, const Trials& trials, const std::vector<int>& lines);

} // namespace tl

#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/coverage/results.h"

namespace tl {

/// What one test left behind when it ran alone.
struct IsolatedTest {
    /// With one test, whatever names the files gave it.
    Run run;
    /// Its reported cases, folded. No value without a results file; Outcome::Unknown if that lists no test.
    std::optional<TestResult> result = {};
    bool dropsThrowingLines = false;
    Warnings warnings = {};
};

/// Reads all the coverage and results in a folder as those of the test `name`. A broken file is an Error.
IsolatedTest readIsolatedTest(const QString& folder, const QString& name, const Progress& progress = {});

} // namespace tl

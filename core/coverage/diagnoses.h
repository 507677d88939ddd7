#pragma once

#include "core/coverage/formats/format.h"

namespace tl {

/// What the user should hear about the join and about how the coverage was recorded, the gravest first.
Warnings diagnoseRun(const Run& run, const Unmatched& unmatched, const formats::Traits& traits);

/// Takes the results as they were read, before those of one test are folded.
Warnings diagnoseResults(const std::vector<TestResult>& results);

/// Takes the files whose source does not fit their coverage.
Warnings diagnoseSources(const QStringList& changed);

/// Why coverage that does not tell tests apart is of no use, and how to record it per test.
Error aggregateCoverageError(const QString& path);

} // namespace tl

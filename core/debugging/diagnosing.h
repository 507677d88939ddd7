#pragma once

#include "core/run/suite_run.h"

namespace tl {

/// Runs a suite, and joins the run to its source. See runSuite().
Recording recordFolder(const Suite& suite, const SuiteOptions& options, const SuiteWatcher& watcher,
                       const Progress& progress);

} // namespace tl

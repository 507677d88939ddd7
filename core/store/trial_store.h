#pragma once

#include "core/base/database.h"
#include "core/coverage/trials.h"

namespace tl {

/// A change that does not fit `content`, which is the run, is passed over.
Trials loadTrials(const Database& project, qint64 run, const Run& content);

/// Replaces the trials of a run. It does nothing if the run has been removed.
void saveTrials(Database& project, qint64 run, const Trials& trials);

} // namespace tl

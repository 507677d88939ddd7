#pragma once

#include "core/base/progress.h"

#include <thread>

namespace tl::cli {

/// Ctrl+C cancels the work that uses progress(), which can then keep what it has.
class Interruption {
public:
    Interruption();

    /// It also shows on the terminal.
    const Progress& progress() const { return m_progress; }
    bool hasHappened() const { return m_stop.stop_requested(); }

private:
    std::stop_source m_stop;
    Progress m_progress;
    std::jthread m_watcher;
};

} // namespace tl::cli

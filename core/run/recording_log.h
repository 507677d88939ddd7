#pragma once

#include "core/base/progress.h"
#include "core/run/suite.h"

#include <QFile>

namespace tl {

/// The tests of a recording that is under way, in the suite's cache. If it is cut short, the next goes on from them.
class RecordingLog {
public:
    /// Keeps what an earlier recording left, unless the command or a file of the folder has changed since.
    RecordingLog(const Suite& suite, const Progress& progress);

    void replay(const std::function<void(const RecordedTest&)>& visit);
    void append(const RecordedTest& test);
    /// For a recording that is complete.
    void remove() { m_file.remove(); }

private:
    QFile m_file;
};

} // namespace tl

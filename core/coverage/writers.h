#pragma once

#include "core/coverage/results.h"

#include <QHash>
#include <QSet>

namespace tl {

/// Writes tests as lcov, one after another. A line that a test did not run is written only the first time that it
/// is met, which keeps the file small. System files are left out.
class LcovWriter {
public:
    QByteArray sectionsOf(const Run& run, const TestRecord& test);

private:
    QHash<QString, QSet<int>> m_written;
};

QByteArray junitOf(const std::vector<TestResult>& results);

} // namespace tl

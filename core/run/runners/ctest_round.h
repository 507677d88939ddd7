#pragma once

#include "core/run/runners/ctest_plan.h"

namespace tl::ctest {

/// Runs units in the order of a Plan, and judges them as CTest would.
class Round {
public:
    /// `sources` is the working copy.
    Round(const QString& sources, Launcher& launcher, qint64 memoryLimit, const Progress& progress);
    Q_DISABLE_COPY_MOVE(Round)
    ~Round() { m_launcher.unload(); }

    RecordedTest run(const Unit& unit, double timeLimitSeconds);
    /// The programs and shared libraries that the units have loaded since the last call.
    QSet<QString> takeModules() { return std::exchange(m_modules, {}); }

private:
    RecordedTest launch(const Unit& unit, double timeLimitSeconds);

    QString m_sources;
    Launcher& m_launcher;
    qint64 m_memoryLimit;
    const Progress& m_progress;
    std::vector<const Test*> m_failedFixtures;
    QSet<QString> m_modules;
};

} // namespace tl::ctest

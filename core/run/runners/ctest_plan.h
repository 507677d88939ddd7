#pragma once

#include "core/run/runners/cmake_build.h"
#include "core/run/runners/ctest_frameworks.h"
#include "core/run/runners/ctest_launcher.h"
#include "core/run/runners/ctest_tests.h"

namespace tl::ctest {

/// One test as we count them: a case of a framework, or else a whole CTest test.
struct Unit {
    QString name;
    const Test* test = nullptr;
    /// Null for a whole test.
    const Framework* framework = nullptr;
    Case place = {};
};

/// The tests of a build, split into their cases.
class Plan {
public:
    Plan(const CMakeBuild& build, Launcher& launcher, const Progress& progress);
    Q_DISABLE_COPY_MOVE(Plan)
    ~Plan() = default;

    const std::vector<Unit>& units() const { return m_units; }
    /// The wanted units and those of their fixtures, in the order in which they run.
    std::vector<const Unit*> choose(const std::function<bool(const QString& name)>& wants) const;

private:
    std::vector<Test> m_tests;
    std::vector<Unit> m_units;
};

} // namespace tl::ctest

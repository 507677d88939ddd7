#pragma once

#include "core/base/progress.h"
#include "core/localize/spectrum.h"

namespace tl {

struct TestCount {
    int failing = 0;
    int passing = 0;

    int total() const { return failing + passing; }
    TestCount operator-(const TestCount& other) const { return {failing - other.failing, passing - other.passing}; }
};

/// The tests that run a line.
struct LineTally {
    TestCount tests;
    /// Those of them that also run the next executed line of its file, and those that run the one after that.
    TestCount withNext;
    TestCount withSecond;
    /// Those that run it more often than the next line.
    TestCount moreThanNext;
};

/// All that a formula needs to know of a spectrum. Giving one test another role costs only that test's hits.
class Tally {
public:
    /// Counts each test as recorded. `spectrum` must outlive the tally.
    explicit Tally(const Spectrum& spectrum, const Progress& progress = {});

    const Spectrum& spectrum() const { return *m_spectrum; }
    Role roleOf(int test) const { return m_roles[test]; }
    /// F and P.
    TestCount tests() const { return m_tests; }
    const LineTally& line(int line) const { return m_lines[line]; }

    void setRole(int test, Role role);

private:
    const Spectrum* m_spectrum;
    std::vector<Role> m_roles;
    TestCount m_tests;
    std::vector<LineTally> m_lines;
};

} // namespace tl

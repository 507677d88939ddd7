#pragma once

#include "core/coverage/run.h"

#include <QRegularExpression>

#include <memory>

namespace tl {

using RunPtr = std::shared_ptr<const Run>;

/// How a test counts in the scores.
enum class Role : std::uint8_t { Absent, Passing, Failing };

/// A regular expression for the paths of test code, by the conventions of the common frameworks.
QString defaultTestCodePattern();

/// Throws Error if the pattern is no regular expression.
QRegularExpression testCodeExpression(const QString& pattern);

/// Which part of a run is scored.
struct Scope {
    /// Files whose path has a match are left out, unless `includeTestCode`. An empty pattern matches none.
    QString testCodePattern = defaultTestCodePattern();
    bool includeTestCode = false;
    /// The failing tests to localize for, by name; the other failing tests are left out. None means all.
    QStringList failingTests = {};

    bool operator==(const Scope&) const = default;
};

/// For each file, whether it is left out, as test code or as a header of the system.
std::vector<bool> filesLeftOutBy(const Run& run, const Scope& scope);

/// The part of a run that is scored. Here and in the whole layer, a test is an index into Run::tests and a line one
/// into Run::lines.
struct Spectrum {
    RunPtr run;
    /// For each test, as recorded.
    std::vector<Role> roles;
    /// See filesLeftOutBy().
    std::vector<bool> isLeftOut;
    /// The lines that a test of the spectrum runs, less those left out, in order.
    std::vector<int> lines;
    /// For each line, the next of `lines` in its file; −1 if there is none, or if it is not itself in `lines`.
    std::vector<int> nextLine;

    /// In order.
    std::vector<int> testsThatAre(Role role) const;
    QStringList filesLeftOut() const;
    bool hasLine(int line) const;
};

/// Throws Error for a pattern that is no regular expression, or a name that is no failing test.
Spectrum makeSpectrum(RunPtr run, const Scope& scope);

/// How often the test ran the line.
std::uint32_t hitCount(const TestRecord& test, int line);

/// "file:number".
QString lineName(const Run& run, int line);
/// The same, without the file's folders.
QString shortLineName(const Run& run, int line);

/// Empty where the input names none.
QString functionOf(const Run& run, int line);

/// −1 if the run has no such test.
int findTest(const Run& run, const QString& name);

QStringList testNames(const Run& run, const std::vector<int>& tests);

} // namespace tl

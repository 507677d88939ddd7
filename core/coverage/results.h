#pragma once

#include "core/coverage/run.h"

#include <optional>
#include <span>

namespace tl {

/// One test as a results file reports it.
struct TestResult {
    /// JUnit's classname; empty where there is none.
    QString suite;
    QString name;
    Outcome outcome = Outcome::Unknown;
    QString failure = {};

    /// "suite.name", or the name where the suite is missing or only repeats it.
    QString fullName() const;
};

/// Of two outcomes of one test, the one that stands: a failure wins, and anything beats not knowing.
Outcome gravest(Outcome first, Outcome second);

/// Adds a further report of the same test.
void fold(TestResult& result, const TestResult& other);

/// One result for each test, in the order in which they first appear.
std::vector<TestResult> foldDuplicates(const std::vector<TestResult>& results);

/// Takes one suite's results in the order in which they ran. A retry stops at the first pass, so a test is marked as
/// flaky if its last result is a pass and all its others fail. Any other order may be different tests of one name.
void markRetries(std::span<TestResult> results);

/// The names that have both a passing and a failing result.
QStringList testsThatPassAndFail(const std::vector<TestResult>& results);

/// What "pass", "FAILED" and their like mean; no value for any other word.
std::optional<Outcome> outcomeOfWord(const QString& word);

/// The word that files and JSON use: pass, fail, error, skip, flaky or unknown.
QString wordOfOutcome(Outcome outcome);

} // namespace tl

#pragma once

#include "core/corpus/corpus.h"
#include "core/coverage/run.h"

#include <QJsonArray>

#include <span>

namespace tl {

/// For each test of a run, the steps of its case in the history; none where it is no case there.
/// They point into the corpus, which must outlive them.
using TestCases = std::vector<std::span<const Step>>;

/// Finds each test's case by name, however the test runner spells it and from whichever folder it was run.
/// A test that could be several cases is none of them.
TestCases linkCases(const Corpus& corpus, const Run& run);

/// [{"step", "functions": [names]}]: a test's "steps".
QJsonArray stepsJson(std::span<const Step> steps);

/// A case of the history that uses some function.
struct FunctionUse {
    QString testCase;
    /// Its first step that uses the function, as an index into Corpus::steps.
    int step = 0;
    /// The test that ran it, as an index into Run::tests; a failing one if there are several; −1 if none did.
    int test = -1;
    Outcome outcome = Outcome::Unknown;
};

/// The cases that use a function and how they fared: failing ones first, then others that ran, then the rest.
/// `cases` is linkCases(corpus, run). Where the project has no run, pass an empty one.
std::vector<FunctionUse> usesOf(const QString& function, const Corpus& corpus, const Run& run, const TestCases& cases);

} // namespace tl

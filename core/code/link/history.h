#pragma once

#include "core/code/link/tracer.h"

namespace tl::code {

/// A step whose functions have no names yet.
struct TracedStep {
    Symbol scope;
    Passage passage;
    std::vector<Use> uses;
};

/// Whether a file's functions serve its own tests, and so are no library.
bool holdsTests(const File& file, const Markers& markers);

/// How far the tests of one source and one language use markers.
struct Suite {
    int tests = 0;
    int markedTests = 0;

    /// A stray marker should not cost a suite its history, so a few count as none.
    bool lacksMarkers() const { return markedTests * 10 < tests; }
};

/// The steps that markers give in a file, with no uses yet.
std::vector<TracedStep> markedSteps(const File& file, const Markers& markers);

/// Counts a file's tests, given its marked steps.
void addToSuite(Suite& suite, const File& file, const std::vector<TracedStep>& marked);

/// Adds steps for a file's tests that have none: from their comments, or else from their names and descriptions.
void addUnmarkedSteps(std::vector<TracedStep>& steps, const File& file, Tracer& tracer);

/// "file::test"
QString caseName(Symbol scope);

} // namespace tl::code

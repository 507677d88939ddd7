#pragma once

#include "core/code/link/tracer.h"

namespace tl::code {

/// A step whose functions have no names yet.
struct TracedStep {
    Symbol scope;
    Passage passage;
    std::vector<Use> uses;
};

/// How many files import each name, as a module or from one. Only languages whose tests resemble functions count.
using ImportCounts = QHash<QString, int>;
ImportCounts countImports(const std::vector<File>& files);

/// Whether a file's functions serve its own tests, and so are no library.
bool holdsTests(const File& file, const Markers& markers, const ImportCounts& imports);

/// How far the tests of one source and one language use markers.
struct Suite {
    int tests = 0;
    int markedTests = 0;
    /// Those that have no marker, but log several lines that read as steps.
    int loggedTests = 0;

    /// Whether logging is one of the suite's usual ways to mark a step.
    bool logsSteps() const { return loggedTests * 4 > tests && loggedTests * 2 > markedTests; }
};

/// The steps that markers give in a file, with no uses yet.
std::vector<TracedStep> markedSteps(const File& file, const Markers& markers);

/// Likewise for log lines, in the tests and hooks that have none of the `marked` steps.
std::vector<TracedStep> loggedSteps(const File& file, const Markers& markers, const std::vector<TracedStep>& marked);

/// Counts a file's tests.
void addToSuite(Suite& suite, const File& file, const std::vector<TracedStep>& marked,
                const std::vector<TracedStep>& logged);

/// The scopes that have a step of their own, beside their set-ups.
std::set<Symbol> scopesOf(const std::vector<TracedStep>& steps);

/// "file::test"
QString caseName(Symbol scope);

} // namespace tl::code

#pragma once

#include "core/coverage/run.h"

namespace tl {

/// A small edit of a source file, which keeps its number of lines.
struct Change {
    /// The order is that in which a line's changes are tried, and is stored.
    enum class Kind { Condition, Operator, Removal, Constant, Result, Call, Name, Body };

    Kind kind = Kind::Operator;
    /// The number of the line that it speaks for.
    int line = 0;
    /// Where it starts, in UTF-16 units of the file's lines joined by line feeds.
    int offset = 0;
    /// The text that goes, and the text that takes its place.
    QString before = {};
    QString after = {};

    bool operator==(const Change&) const = default;
};

/// What a change did to a test. The order is stored.
enum class Effect {
    /// For a failing test: it failed as before, failed in another way, or passed.
    Same,
    Altered,
    Mended,
    /// For a passing test: it still passed, one of its checks failed, or the changed code crashed or hung.
    Survived,
    Caught,
    Crashed,
};

constexpr bool isBroken(Effect effect)
{
    return effect == Effect::Caught || effect == Effect::Crashed;
}

struct TriedChange {
    /// Index into Run::files.
    int file = 0;
    Change change;
    bool isBuilt = true;
    /// By test. A test that was not tried has no entry.
    std::map<int, Effect> effects = {};
    /// Whether it was tried against every passing test of the run or, in an audit, every one that runs the code.
    bool ranWholeSuite = false;

    std::vector<int> testsThat(Effect effect) const;
    std::vector<int> brokenTests() const;
    /// How many of the passing tests it was tried against.
    int passingTried() const;
    /// Index into Run::lines; −1 if the run lacks its line.
    int lineIn(const Run& run) const { return findLine(run, run.files[file], change.line); }
};

/// The experiments on one run.
struct Trials {
    std::vector<TriedChange> changes = {};
    /// The time that they took.
    double seconds = 0;
    /// Why no more could be tried; empty if nothing stood in the way.
    QString obstacle = {};
};

/// The whole text of a file after a change.
QString changedText(const QStringList& lines, const Change& change);

/// "with `>=` for `>`", "without `x += 1`".
QString changeText(const Change& change);

/// The change as a unified diff, which `git apply` takes.
QString diffOf(const Run& run, const TriedChange& tried);

} // namespace tl

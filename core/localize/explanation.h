#pragma once

#include "core/localize/localization.h"

namespace tl {

/// Why a test is, or is not, taken for CC.
struct Explanation {
    /// The other failing test whose lines are most like its own; −1 if none shares a line with it.
    int nearestFailing = -1;
    /// The lines that both run, over those that either runs.
    double similarity = 0;
    /// The few most suspicious lines that both run, best first.
    std::vector<int> sharedLines;
    /// The verdict and its grounds, in whole sentences.
    QString reason;
    /// For a CC test that has been tried: what it lacks, and what to add.
    QStringList advice = {};
};

/// Reads all the hits of the failing tests once.
Explanation explain(const Localization& localization, int test);

/// "pass", "fail", "skipped" and so on.
QString outcomeText(Outcome outcome);

/// "possibly CC", "CC: lacks a check", "confirmed CC", "cleared", or nothing.
QString verdictText(const Verdict& verdict);

/// How many of Detection::voters call the test failing.
int votesFor(const Localization& localization, int test);

} // namespace tl

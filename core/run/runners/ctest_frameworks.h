#pragma once

#include "core/run/child_process.h"
#include "core/run/suite.h"

namespace tl::ctest {

/// One of the tests in a program.
struct Case {
    QString name;
    QString file = {};
    int line = 0;
};

/// How to list and run the cases of a program. `words` are the program and the arguments that the project gives it,
/// and `report` is a file that the program may write.
struct Framework {
    QStringList (*listingWords)(const QStringList& words, const QString& report);
    std::vector<Case> (*readListing)(const QString& output, const QString& report);
    /// The name that the words would choose, if it were that of a case.
    QString (*chosenName)(const QStringList& words);
    QStringList (*caseWords)(const QStringList& words, const QString& name, const QString& report);
    /// Unknown if the program was left before the framework had finished.
    Outcome (*outcomeOf)(const ChildExit& exit, const QString& report);
    /// The output without the framework's banners and timings.
    QString (*messageOf)(const QString& output);
};

/// Null for a program that uses neither GoogleTest nor Catch2.
const Framework* frameworkOf(const QString& program);

} // namespace tl::ctest

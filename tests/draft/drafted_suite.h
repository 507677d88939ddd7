#pragma once

#include "support/testing.h"

namespace tl::testing {

/// A copy of a small suite, imported, into which cases are drafted by the real command.
class DraftedSuite : public Scratch {
public:
    /// `name` is a folder of tests/draft/suites, or "sample".
    explicit DraftedSuite(const QString& name);

    /// Drafts a case called "New case" into a file or a folder of the suite.
    CliResult run(const QStringList& steps, const QString& output) const;
    /// Likewise, and gives the file's text.
    QString draft(const QStringList& steps, const QString& output);

    /// Of the latest draft: its lines that are neither blank nor comments, without their indentation.
    QString code() const;
    /// Its steps that are not settled.
    QStringList unsettled() const;
    /// Runs a program in the suite, and gives its exit status.
    int statusOf(const QString& program, const QStringList& arguments) const;
    /// Whether pytest passes the latest draft.
    bool passes() const;

private:
    QJsonValue m_case;
};

} // namespace tl::testing

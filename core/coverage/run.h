#pragma once

#include <QStringList>

#include <cstdint>
#include <map>
#include <vector>

namespace tl {

enum class Outcome { Passed, Failed, Error, Skipped, Flaky, Unknown };

constexpr bool isFailing(Outcome outcome)
{
    return outcome == Outcome::Failed || outcome == Outcome::Error;
}

/// A column of the matrix.
struct CodeLine {
    /// Index into Run::files.
    int file = 0;
    int number = 0;
    /// Index into Run::functions; −1 where the input names none.
    int function = -1;
};

/// A cell of the matrix that is not zero. Counts saturate.
struct Hit {
    /// Index into Run::lines.
    std::uint32_t line = 0;
    std::uint32_t count = 0;
};

/// A place that a failure's stack trace names.
struct TraceFrame {
    /// As in Run::files where the run knows the file; otherwise as the trace has it.
    QString file;
    int line = 0;
    QString function = {};
};

/// A row of the matrix.
struct TestRecord {
    QString name;
    Outcome outcome = Outcome::Unknown;
    /// In the order of Run::lines.
    std::vector<Hit> hits = {};
    /// The failure's message and stack trace, as reported.
    QString failure = {};
    /// Innermost first.
    std::vector<TraceFrame> trace = {};
    /// Where it is defined, and how long it took. Only a run that Testloom made itself knows these.
    QString file = {};
    int line = 0;
    double seconds = 0;
    bool timedOut = false;
    /// Its own source, where that was found.
    QString code = {};
};

/// One run of a suite: the sparse tests × lines matrix, with outcomes.
struct Run {
    /// Sorted, with / between folders.
    QStringList files;
    QStringList functions;
    /// Sorted by file, then number.
    std::vector<CodeLine> lines;
    std::vector<TestRecord> tests;
    /// Whether `lines` has the executable lines that no test ran. Only then is there a coverage percentage.
    bool listsUnexecutedLines = false;
    /// By file: its lines of text when the run was made. A file whose source was not found has no entry.
    std::map<int, QStringList> sources = {};
};

/// The text of one of Run::lines, without its indentation; empty if the run did not keep its file.
QString codeOf(const Run& run, int line);

/// Takes lines out of the run and out of its tests' hits.
void dropLines(Run& run, const std::vector<bool>& isDropped);

/// The index into Run::lines of a line of one of Run::files; −1 if the run lacks it.
int findLine(const Run& run, const QString& file, int number);

} // namespace tl

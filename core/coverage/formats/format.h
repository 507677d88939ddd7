#pragma once

#include "core/coverage/builder.h"
#include "core/coverage/read.h"
#include "core/coverage/results.h"

#include <QSet>

namespace tl::formats {

/// What the formats that were read can and cannot say.
struct Traits {
    bool listsUnexecutedLines = false;
    bool omitsUnexecutedLines = false;
    /// A line that an exception left may be reported as not run.
    bool dropsThrowingLines = false;
    /// The tool adds to the counters of earlier tests unless they are reset.
    bool countersPersist = false;
    /// The tool may have credited each line to one test only.
    bool mayLoseTests = false;
};

/// What readers are told, and what they have gathered from the files so far.
struct ReaderContext {
    RunRequest request;
    Progress progress;
    RunBuilder builder = {};
    std::vector<TestResult> results = {};
    Traits traits = {};
    /// Files that were read because they belong with another.
    QStringList companions = {};
    /// By the builder's line: a hash of the checksum of its source text, or 0.
    std::vector<std::size_t> checksums = {};
    Warnings warnings = {};
    QSet<QString> warned = {};

    /// Keeps only the first warning with these words, since a fault of the tool recurs in every test's file.
    void warn(const QString& message, const QString& file, qint64 line = 0);
    void addResult(TestResult result);
};

/// The start of a file.
struct Sample {
    QByteArray bytes;
    /// With no white space before it, and LF at the end of each line.
    QString text;
    /// The name of the first element, if it is XML.
    QString xmlRoot;
    /// Whether the file has the extension of code or of a manual, either of which may quote a table.
    bool isCodeOrManual = false;

    QStringList firstLines() const;
};

struct Format {
    RunFileKind kind = RunFileKind::None;
    bool (*recognises)(const Sample&) = nullptr;
    /// Throws Error for a broken file, and may by then have gathered a part of it.
    void (*read)(const QString& path, ReaderContext&) = nullptr;
    /// For a format whose start can also occur in code or prose: whether the rest of the sample fits it too.
    bool (*confirms)(const Sample&) = nullptr;
};

extern const Format cobertura, coveragePyDatabase, coveragePyJson, gcovJson, goProfile, gzoltarCompanion, gzoltarMatrix,
    jacoco, junit, lcov, llvmJson, matrixCsv, outcomeTable, tcm;

/// Throws Error if the file cannot be read.
Sample sampleOf(const QString& path, const QString& encoding = {});

/// Null if the file is in none of the formats.
const Format* formatOf(const Sample& sample);

/// For a file that the user gives as coverage or results. Its start is enough, so that a reader names its mistakes.
const Format* intendedFormatOf(const Sample& sample);

/// Whether at least half of the lines fit. A file of data has few broken lines, and code or prose has few that fit.
bool mostlyFit(const QStringList& lines, const std::function<bool(const QString&)>& fits);

} // namespace tl::formats

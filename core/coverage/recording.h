#pragma once

#include "core/base/error.h"
#include "core/coverage/run.h"

namespace tl {

/// Where a run is read from, and how.
struct RunRequest {
    /// Files and folders of coverage and of results, told apart by content.
    QStringList paths;
    /// Files and folders that are searched for results only.
    QStringList results = {};
    /// What to pass over inside folders, as PathFilter takes it.
    QStringList excludes = {};
    /// The local folder of the sources. If given, the recorded paths that map onto it become relative to it.
    QString sourceRoot = {};
    /// The encoding of tables that have no byte order mark; empty for UTF-8.
    QString encoding = {};
    /// Leaves out what pytest's fixtures ran, since a shared one is charged to the first test that uses it.
    bool runPhaseOnly = false;
};

/// An input file as it was when it was read.
struct FileStamp {
    QString path;
    qint64 size = 0;
    /// Milliseconds since 1970.
    qint64 modified = 0;

    bool operator==(const FileStamp&) const = default;
};

/// What was left over when results were joined to coverage.
struct Unmatched {
    /// Failing tests with no coverage. The ranking knows nothing of them, so they deserve a prominent warning.
    QStringList failing = {};
    /// Other tests that ran, and have no coverage.
    QStringList results = {};
    /// Tests with coverage and no outcome. They are in the run as Outcome::Unknown.
    QStringList coverage = {};
    /// Names in the coverage that several results fit.
    QStringList collisions = {};
};

/// How Testloom ran a suite itself. Its folder is the run's source root.
struct SuiteOrigin {
    /// Empty for a run that was read from files.
    QString runner = {};
    QStringList command = {};
    double recordingSeconds = 0;
    /// False if it was cancelled, so that some tests are missing.
    bool isComplete = true;
    /// A hash of the folder's source files, which tells whether one has changed since.
    QString sourceHash = {};
};

/// Where a run came from, and how reading it went.
struct RunOrigin {
    /// With absolute paths.
    RunRequest request;
    /// Sorted by path.
    std::vector<FileStamp> files = {};
    /// Where to look for the sources: the request's root, else a guess, else empty.
    QString sourceRoot = {};
    Unmatched unmatched = {};
    /// Everything that the user should hear, `unmatched` included; the gravest first.
    Warnings warnings = {};
    SuiteOrigin suite = {};
};

struct Recording {
    Run run;
    RunOrigin origin;
};

/// The name of the run's folder or file. A file with a common name, such as "coverage", gives the name of its folder.
QString defaultRunName(const RunOrigin& origin);

/// The paths of the files that the run was read from.
QStringList inputsOf(const RunOrigin& origin);

} // namespace tl

#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/corpus/corpus.h"

#include <QByteArray>
#include <QSet>

/// Test code is read in two phases, and never run. Each file is summarized by itself, which is slow and can be stored.
/// Then all summaries are linked into functions and steps, which is quick.
namespace tl {

/// Rises whenever summaries change. An older summary can still be linked, and the next refresh makes it again.
constexpr int codeSummaryVersion = 3;

/// Whether a file is test code or a libdoc specification. `head` is its first few kilobytes.
bool isCodeFile(const QString& path, QByteArrayView head);

/// The name of the language that a file's ending shows, such as "Java" or "C#"; empty if it shows none.
struct FileLanguage {
    QString name;
    bool isRead = false;
};
FileLanguage languageOfFile(const QString& path);

/// All that linking needs of one file, as bytes to store. It depends only on the ending of `path` and on `text`, not on
/// any option, and threads may call it at once. Throws Error if the file cannot be read as code.
QByteArray summarizeCode(const QString& path, const QString& text, Warnings& warnings);

struct CodeFile {
    /// Below the source's folder, with forward slashes. It begins the names of the file's cases.
    QString path;
    QByteArray summary;
};

/// The code of one imported path.
struct CodeSource {
    /// Absolute: the imported folder, or the one that holds the imported file. Locations are `folder`/`path`.
    QString folder;
    std::vector<CodeFile> files;
    /// Calls that begin a step, beside the common ones: "log_step", "logger.info".
    QStringList stepMarkers = {};
    /// Globs. A function whose qualified or bare name matches one is left out. Paths are for the caller to leave out.
    QStringList excludes = {};
    /// The digests of the sections that the caller has already. Their steps come back without code and calls.
    QSet<QByteArray> knownSections = {};
    /// Whether its tests and unresolved calls are wanted too.
    bool isInspected = false;
};

/// A call that may be a suite's own step marker.
struct MarkerSuggestion {
    QString name;
    int uses = 0;
    QString example;
};

/// The part of a source's functions and steps that one file gives. It is stored and replaced as a whole.
struct LinkedSection {
    /// Equal for sections with the same content.
    QByteArray digest;
    std::size_t functionCount = 0;
    std::size_t stepCount = 0;
};

struct FoundTest {
    /// As Step::testCase has it.
    QString name;
    Location location;
    int steps = 0;
};

/// A call in a step whose function is not in the project.
struct UnresolvedCall {
    QString name;
    QString step;
    Location location;
    /// Whether it is known to come from a library that was not imported. Otherwise its receiver is unknown.
    bool isOutside = false;
};

/// What one source gives.
struct LinkedCode {
    std::vector<Function> functions;
    std::vector<Step> steps;
    /// The likeliest first; none where the known markers serve.
    std::vector<MarkerSuggestion> suggestions;
    Warnings warnings;
    /// They divide `functions` and `steps` in order.
    std::vector<LinkedSection> sections;
    /// Only for a source that is inspected.
    std::vector<FoundTest> tests;
    std::vector<UnresolvedCall> unresolved;
};

/// One result for each source, in their order. The tests of one source may use the functions of any other, and each
/// function's name is unique across all.
std::vector<LinkedCode> linkCode(const std::vector<CodeSource>& sources, const Progress& progress = {});

} // namespace tl

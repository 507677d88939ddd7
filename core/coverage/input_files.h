#pragma once

#include "core/coverage/formats/format.h"

namespace tl {

/// The paths that walkFolder() finds when it looks for reports. `warnings`, if given, gets those of the walk.
QStringList filesBelow(const QString& folder, const QStringList& excludes, const Progress& progress,
                       Warnings* warnings = nullptr);

struct RunInput {
    FileStamp stamp;
    const formats::Format* format = nullptr;
    /// Whether the request names the file itself, and not only a folder above it.
    bool named = false;
};

/// The files that a request leads to, each once. Throws Error for a named file that is missing or in no format.
std::vector<RunInput> findRunInputs(const RunRequest& request, Warnings& warnings, const Progress& progress);

/// With the size −1 if the file is missing.
FileStamp stampOf(const QString& path);

} // namespace tl

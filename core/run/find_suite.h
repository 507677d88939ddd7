#pragma once

#include "core/base/progress.h"
#include "core/run/suite.h"

namespace tl {

/// The suites of a folder, one for each runner that fits, the likeliest first. It runs nothing.
/// A `command` or a `runner` that is given narrows them. Throws Error, with what to do, if there is none.
std::vector<Suite> findSuites(const QString& folder, const QStringList& command = {}, const QString& runner = {},
                              const Progress& progress = {});

/// The words as a shell would need them typed. QProcess::splitCommand() is not its reverse; commandWords() is.
QString commandText(const QStringList& words);
/// Splits a typed command at spaces, and keeps what is quoted together. Nothing is expanded.
QStringList commandWords(const QString& text);

} // namespace tl

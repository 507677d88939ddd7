#pragma once

#include "core/coverage/run.h"

namespace tl {

/// The places that a failure's text names, innermost first. docs/coverage.md lists the languages.
std::vector<TraceFrame> parseTrace(const QString& failure);

/// What a failure says, without its stack trace and the source that it quotes.
QString failureMessage(const QString& failure);

/// Fills each failing test's `trace` from its `failure`.
void resolveTraces(Run& run);

/// The indexes into Run::lines of the test's frames, in order and each once.
std::vector<std::uint32_t> linesInTrace(const Run& run, const TestRecord& test);

/// Counts the lines of each trace as run by its test, for formats that drop a line which an exception left.
void addThrowingLines(Run& run);

} // namespace tl

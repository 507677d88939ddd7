#pragma once

#include "core/assisting/written_step.h"

#include <optional>

/// The steps that are plain lines of text. Each function is a part of stepsAround().
namespace tl {

/// The step that the comment on a line begins, without its body; nothing if the comment is code or a note to a tool.
/// A comment on the next line is a step of its own, unless it goes on with the sentence.
std::optional<WrittenStep> commentStep(const QStringList& lines, int line, QStringView sign);

/// The steps of the scenario around a line.
std::vector<WrittenStep> gherkinStepsAround(const QStringList& lines, int line);

/// The comments, groups and keyword lines of the test or keyword around a line.
std::vector<WrittenStep> robotStepsAround(const QStringList& lines, int line);

} // namespace tl

#pragma once

#include "core/corpus/corpus.h"

#include <optional>

namespace tl::code {

struct BddStep {
    /// Without its keyword.
    QString text;
    StepRole role = StepRole::Unknown;
};

/// Reads a line that begins with Given, When, Then, And or But, in English or Chinese. And and But take the role of the
/// step before.
std::optional<BddStep> bddStep(const QString& line, StepRole previous);

} // namespace tl::code

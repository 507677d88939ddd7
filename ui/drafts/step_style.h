#pragma once

#include "core/backlog/readiness.h"
#include "ui/widgets/theme.h"

#include <QIcon>

/// What several parts of the backlog show in the same way.
namespace tl {

theme::Hue hueOf(StepState state);
QIcon iconOf(StepState state);
QString titleOf(StepState state);

} // namespace tl

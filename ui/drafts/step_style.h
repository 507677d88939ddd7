#pragma once

#include "core/backlog/readiness.h"
#include "ui/widgets/detail_text.h"

#include <QIcon>

/// What several parts of the backlog show in the same way.
namespace tl {

theme::Hue hueOf(StepState state);
QIcon iconOf(StepState state);
QString titleOf(StepState state);

/// Adds "name:line" as a link that opens the place in the user's editor. It adds nothing if the file is unknown.
void addPlaceLink(DetailText& text, QWidget* parent, const Location& place);

} // namespace tl

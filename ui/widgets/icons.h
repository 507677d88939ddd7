#pragma once

#include "ui/widgets/theme.h"

#include <QIcon>

#include <optional>

namespace tl {

/// resources/icons/NAME.svg, sharp at any size, in the palette's text colour or in `hue`.
QIcon icon(const QString& name, std::optional<theme::Hue> hue = {});

} // namespace tl

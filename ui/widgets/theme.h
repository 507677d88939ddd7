#pragma once

#include <QColor>
#include <QFont>

namespace tl::theme {

enum class Scheme { System, Light, Dark };

/// Sets the application's style and palette. Widgets that keep a colour ask again on QEvent::PaletteChange.
void apply(Scheme scheme);

bool isDark();

/// After Okabe and Ito's palette for colour-blind eyes, and legible as text on the current background.
enum class Hue { Blue, Orange, Green, Red, Purple, Sky, Grey };
QColor colour(Hue hue);
/// A pale fill of that hue, under ordinary text.
QColor tint(Hue hue);
/// A fill from the background (0) through yellow to red (1) that changes steadily in lightness.
QColor heat(double share);

QColor mutedText();
/// For borders and grid lines.
QColor line();
QColor mix(const QColor& from, const QColor& to, double share);

QFont codeFont();

} // namespace tl::theme

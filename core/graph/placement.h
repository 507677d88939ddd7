#pragma once

#include <QRectF>

#include <span>
#include <vector>

/// Finds room for new boxes among those that are drawn already, which never move.
/// Labels run sideways, so boxes stack in columns: that keeps them apart, and their edges out of their text.
namespace tl::placement {

enum class Side { Left = -1, Right = 1 };

constexpr double columnGap = 80;
constexpr double rowGap = 8;

double columnHeight(std::span<const QSizeF> sizes);

/// A column beside `parent`, as near as there is room to having its middle at height `middle`.
std::vector<QRectF> columnBeside(const QRectF& parent, Side side, double middle, std::span<const QSizeF> sizes,
                                 std::span<const QRectF> taken);

} // namespace tl::placement

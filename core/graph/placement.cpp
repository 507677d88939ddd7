#include "core/graph/placement.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tl::placement {

namespace {

constexpr double sidewaysStep = 30;
/// Moving outwards hides edges behind other boxes, so it costs more than moving up or down.
constexpr double sidewaysCost = 1.6;

/// The vertical shift nearest to zero that takes `area` clear of everything.
double shiftToClear(const QRectF& area, std::span<const QRectF> taken)
{
    std::vector<std::pair<double, double>> barred;
    for (const QRectF& box : taken) {
        if (box.right() + columnGap / 2 > area.left() && box.left() - columnGap / 2 < area.right())
            barred.emplace_back(box.top() - rowGap - area.bottom(), box.bottom() + rowGap - area.top());
    }
    std::ranges::sort(barred);
    // A box may take exactly the room that another has left, whatever the rounding.
    constexpr double slack = 0.01;
    for (std::size_t at = 0; at < barred.size();) {
        auto [low, high] = barred[at];
        for (++at; at < barred.size() && barred[at].first < high - slack; ++at)
            high = std::max(high, barred[at].second);
        if (low < -slack && high > slack)
            return -low < high ? low : high;
    }
    return 0;
}

} // namespace

double columnHeight(std::span<const QSizeF> sizes)
{
    double height = -rowGap;
    for (const QSizeF& size : sizes)
        height += size.height() + rowGap;
    return height;
}

std::vector<QRectF> columnBeside(const QRectF& parent, Side side, double middle, std::span<const QSizeF> sizes,
                                 std::span<const QRectF> taken)
{
    if (sizes.empty())
        return {};
    const double width = std::ranges::max(sizes, {}, &QSizeF::width).width();
    const double height = columnHeight(sizes);
    const double left = side == Side::Right ? parent.right() + columnGap : parent.left() - columnGap - width;
    const QRectF wanted(left, middle - height / 2, width, height);

    QRectF best;
    double leastCost = std::numeric_limits<double>::infinity();
    for (int step = 0; step * sidewaysStep * sidewaysCost < leastCost; ++step) {
        const QRectF area = wanted.translated(static_cast<int>(side) * step * sidewaysStep, 0);
        const double shift = shiftToClear(area, taken);
        if (const double cost = step * sidewaysStep * sidewaysCost + std::abs(shift); cost < leastCost) {
            leastCost = cost;
            best = area.translated(0, shift);
        }
    }

    std::vector<QRectF> boxes;
    double top = best.top();
    for (const QSizeF& size : sizes) {
        boxes.emplace_back(QPointF(side == Side::Right ? best.left() : best.right() - size.width(), top), size);
        top += size.height() + rowGap;
    }
    return boxes;
}

} // namespace tl::placement

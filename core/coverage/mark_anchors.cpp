#include "core/coverage/mark_anchors.h"

namespace tl {
namespace {

/// The lines that are kept on each side of a marked one.
constexpr int contextRadius = 3;

/// How well a line fits the context; 0 if it cannot be the marked line. The marked line may itself have been edited,
/// as a faulty one usually is. It is then known by its neighbours alone, and so fits less well than its own text would.
int fitOfLine(const QStringList& lines, int number, const QStringList& context)
{
    const auto agrees = [&](int offset) {
        return QStringView(lines.value(number - 1 + offset)).trimmed() == context.value(contextRadius + offset);
    };
    int neighbours = 0;
    for (int distance = 1; distance <= contextRadius; ++distance)
        neighbours += int(agrees(-distance)) + int(agrees(distance));
    if (agrees(0))
        return 2 * neighbours + 2 * contextRadius + 1;
    return agrees(-1) && agrees(1) && neighbours > contextRadius ? 2 * neighbours : 0;
}

} // namespace

QString contextOfLine(const QStringList& lines, int number)
{
    if (number < 1 || number > lines.size())
        return {};
    QStringList context;
    for (int offset = -contextRadius; offset <= contextRadius; ++offset)
        context.append(lines.value(number - 1 + offset).trimmed());
    return context.join(u'\n');
}

std::optional<int> findLineAgain(const QStringList& lines, int number, const QString& context)
{
    const QStringList wanted = context.split(u'\n');
    QList<int> best;
    int bestFit = 1;
    for (int candidate = 1; candidate <= lines.size(); ++candidate) {
        const int fit = fitOfLine(lines, candidate, wanted);
        if (fit > bestFit)
            best.clear();
        if (fit >= bestFit)
            best.append(candidate);
        bestFit = std::max(bestFit, fit);
    }
    if (best.contains(number))
        return number;
    return best.size() == 1 ? std::optional(best.front()) : std::nullopt;
}

} // namespace tl

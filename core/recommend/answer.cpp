#include "core/recommend/answer.h"

namespace tl {

QString nameOf(PathKind kind)
{
    static const QStringList names = {"description", "parameter", "history", "context"};
    return names[static_cast<int>(kind)];
}

QString nameOf(Confidence confidence)
{
    static const QStringList names = {"none", "low", "medium", "high"};
    return names[static_cast<int>(confidence)];
}

} // namespace tl

#include "core/base/limits.h"

#include "core/base/tr.h"

namespace tl::limits {

Error tooLarge(const QString& path, qint64 limit)
{
    return Error(Tr::tr("The file holds more than the limit of %1 MiB.").arg(limit / mebibyte), path);
}

Error unpacksTooLarge(const QString& path)
{
    return Error(Tr::tr("The file unpacks to more than the limit of %1 MiB.").arg(wholeFileBytes / mebibyte), path);
}

Error nestedTooDeeply(const QString& path, qint64 line)
{
    return Error(Tr::tr("The content is nested deeper than the limit of %1 levels.").arg(nesting), path, line);
}

} // namespace tl::limits

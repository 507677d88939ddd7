#include "core/base/source_text.h"

#include "core/base/limits.h"

#include <QFile>
#include <QTextStream>

namespace tl {

namespace {

/// No one reads more of a file than this.
constexpr qint64 mostBytes = 16 * limits::mebibyte;

} // namespace

QStringList sourceLines(const QString& path)
{
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly))
        return {};
    QStringList lines;
    for (QTextStream text(file.read(mostBytes)); !text.atEnd();)
        lines << text.readLine();
    return lines;
}

} // namespace tl

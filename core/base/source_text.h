#pragma once

#include <QStringList>

namespace tl {

/// A source file's lines, for showing; none for an empty path or a file that cannot be read.
QStringList sourceLines(const QString& path);

} // namespace tl

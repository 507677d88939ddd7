#pragma once

#include <QByteArray>
#include <QString>

namespace tl {

/// Replaces a file with `bytes`, wholly or not at all. Throws Error.
void saveFile(const QString& path, const QByteArray& bytes);

} // namespace tl

#pragma once

#include <QByteArray>
#include <QString>

namespace tl {

/// Replaces a file with `bytes`, wholly or not at all. Throws Error.
void saveFile(const QString& path, const QByteArray& bytes);

/// As saveFile(), after the byte-order mark without which Excel misreads UTF-8.
void saveSpreadsheet(const QString& path, const QByteArray& csv);

} // namespace tl

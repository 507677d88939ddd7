#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <functional>

namespace tl {

/// Whether a file's first bytes are those of a zip file, as DOCX and XLSX are.
bool isZip(QByteArrayView start);

/// The members of a zip file that `wanted` picks, unpacked, by name. Nothing is written to disk.
/// Throws an Error if the file is damaged or they pass limits::wholeFileBytes together.
QMap<QString, QByteArray> readZip(const QString& path, const std::function<bool(const QString& name)>& wanted);

} // namespace tl

#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace tl::cli {

/// Writes to standard output as it is.
void printBytes(const QByteArray& bytes);
/// Writes a line to standard output. Control characters, which could drive the terminal, become spaces.
void printLine(const QString& text = {});
/// Writes text of several lines, and keeps its tabs.
void printCode(const QString& text);
/// Writes one line of JSON.
void printJson(const QJsonObject& object);
void printJson(const QJsonArray& array);
/// Writes aligned columns, with numbers to the right. `header` may be empty.
void printTable(const QStringList& header, const std::vector<QStringList>& rows);

/// A score or a measure for a table: three places, and a point in any locale.
QString decimal(double value);

/// Writes a line to standard error.
void printNote(const QString& text);
/// The same for what another program printed, which may end within a line.
void printOutput(const QString& text);
void printWarnings(const Warnings& warnings);

/// Shows progress on standard error, if that is a terminal.
Progress terminalProgress();

} // namespace tl::cli

#pragma once

#include <QStringList>

#include <optional>

/// A mark keeps the text around its line, so that it can find the line again after the file was edited.
/// Line numbers count from 1.
namespace tl {

/// Empty if the file has no such line.
QString contextOfLine(const QStringList& lines, int number);

/// Where the line that had `number` and `context` stands now. Nothing if it is gone, or if several lines fit equally.
std::optional<int> findLineAgain(const QStringList& lines, int number, const QString& context);

} // namespace tl

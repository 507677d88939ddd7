#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <functional>

class QMessageBox;
class QWidget;

namespace tl {

/// File dialogs that start where the last one ended. Each answers with nothing if it is cancelled.
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter = {});
QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter = {});
QString askFolder(QWidget* parent, const QString& title);
/// A name typed without an extension gets that of `suggestion`, which may be a name or a whole path.
QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter = {});
/// As askFileToSave(), for a caller that never replaces a file.
QString askNewFile(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter = {});

/// Answers the next file dialog without showing it, for tests and for scripted screenshots.
void presetFileDialog(const QStringList& paths);

/// Opens a message box, and returns at once.
QMessageBox* showError(QWidget* parent, const Error& error);
/// Runs quick work, and shows the Error that it throws, if any.
void showingErrors(QWidget* parent, const std::function<void()>& work);

} // namespace tl

#pragma once

#include <QStringList>

namespace tl::npm {

/// What runs the tests of a folder's package, or of its workspaces, with a framework. Empty if it is not used there.
QStringList usualCommand(const QString& folder, const QString& framework);

/// Whether a command starts a framework, by itself or through the scripts of the package or its workspaces.
bool starts(const QStringList& command, const QString& folder, const QString& framework);

/// The top of the workspace that a folder belongs to, or else the folder.
QString workspaceRoot(const QString& folder);

/// What installs the packages of a workspace.
QString installCommand(const QString& root);

} // namespace tl::npm

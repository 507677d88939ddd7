#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <vector>

namespace tl {

/// With / between folders, and with no . or .. that can be resolved.
QString normalPath(const QString& path);

/// `name` if it is absolute, on whatever system; otherwise `name` below `folder`.
QString resolvedPath(const QString& folder, const QString& name);

/// The indexes of the `files` that `path` may mean: itself, or else each that ends with it or that it ends with.
/// To look up many paths, keep a PathIndex.
std::vector<int> filesMeantBy(const QStringList& files, const QString& path);

/// For each recorded path, the same file's path relative to `root`; empty where it is not there or is ambiguous.
/// It walks `root`, so call it once for all the files, off the GUI thread.
QStringList mapOntoRoot(const QStringList& files, const QString& root, const Progress& progress = {});

/// For each recorded path, an absolute path on this machine: below `root`, which may be empty, or else as recorded.
/// Empty where there is no such file.
QStringList locateSources(const QStringList& files, const QString& root, const Progress& progress = {});

/// The nearest folder, from `start` upwards, that holds the recorded files; empty if none does.
QString guessSourceRoot(const QStringList& files, const QString& start);

} // namespace tl

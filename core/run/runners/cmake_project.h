#pragma once

#include <QMap>
#include <QRegularExpression>
#include <QStringList>

namespace tl::ctest {

struct CacheEntry {
    QString type;
    QString value;
};

/// The CMakeCache.txt of a build folder, by name; empty if there is none.
QMap<QString, CacheEntry> readCache(const QString& buildFolder);

/// Whether a CMake file of the project has a match.
bool cmakeFilesMention(const QString& folder, const QRegularExpression& pattern);

/// The user's build of the project that `testFolder` lies in or, if that is empty, their latest one in the project's
/// folder. Empty if there is none.
QString usersBuildFolder(const QString& folder, const QString& testFolder);

/// The -D options that repeat the user's build for a copy of the project.
QStringList optionsOfBuild(const QString& buildFolder, const QString& folder, const QString& copy);

/// The options that look as if they switched tests on and are off, the likeliest first.
QStringList unsetTestOptions(const QString& buildFolder);

} // namespace tl::ctest

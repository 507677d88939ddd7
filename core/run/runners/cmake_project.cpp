#include "core/run/runners/cmake_project.h"

#include "core/base/folder_walk.h"
#include "core/base/source_text.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QDir>

namespace tl::ctest {
namespace {

QString cacheFileIn(const QString& buildFolder)
{
    return buildFolder + u"/CMakeCache.txt"_s;
}

bool isBuildOf(const QString& buildFolder, const QString& folder)
{
    const QString source = readCache(buildFolder).value(u"CMAKE_HOME_DIRECTORY"_s).value;
    return !source.isEmpty() && QDir(source).canonicalPath() == folder;
}

QStringList buildFoldersIn(const QString& folder, int depth)
{
    if (QFile::exists(cacheFileIn(folder)))
        return {folder};
    QStringList found;
    if (depth > 0) {
        for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            found << buildFoldersIn(entry.filePath(), depth - 1);
    }
    return found;
}

} // namespace

QMap<QString, CacheEntry> readCache(const QString& buildFolder)
{
    static const QRegularExpression entry(uR"(^([\w.+-]+):([A-Z]+)=(?|'(.*)'|(.*))$)"_s);
    QMap<QString, CacheEntry> entries;
    for (const QString& line : sourceLines(cacheFileIn(buildFolder))) {
        if (const QRegularExpressionMatch match = entry.match(line); match.hasMatch())
            entries.insert(match.captured(1), {match.captured(2), match.captured(3)});
    }
    return entries;
}

bool cmakeFilesMention(const QString& folder, const QRegularExpression& pattern)
{
    return std::ranges::any_of(walkFolder(folder, {}).files, [&](const FoundFile& file) {
        return (file.path.endsWith(u"CMakeLists.txt") || file.path.endsWith(u".cmake")) &&
               !sourceLines(folder + u'/' + file.path).filter(pattern).isEmpty();
    });
}

QString usersBuildFolder(const QString& folder, const QString& testFolder)
{
    if (!testFolder.isEmpty()) {
        QString path = QDir::cleanPath(QDir(folder).absoluteFilePath(testFolder));
        while (!path.isEmpty() && !isBuildOf(path, folder))
            path = path.section(u'/', 0, -2);
        return path;
    }
    // Presets often build in out/build/NAME.
    constexpr int depth = 3;
    QStringList builds = buildFoldersIn(folder, depth);
    builds.removeIf([&](const QString& build) { return !isBuildOf(build, folder); });
    const auto latest = std::ranges::max_element(
        builds, {}, [](const QString& build) { return QFileInfo(cacheFileIn(build)).lastModified(); });
    return latest == builds.end() ? QString() : *latest;
}

QStringList optionsOfBuild(const QString& buildFolder, const QString& folder, const QString& copy)
{
    static const QRegularExpression ours(
        u"^CMAKE_(MAKE_PROGRAM|CONFIGURATION_TYPES|DEFAULT_BUILD_TYPE|PROJECT_INCLUDE)$|^FETCHCONTENT_BASE_DIR$"_s);
    // Package managers put these into the build folder, and they are only read. Other paths there may be written to.
    static const QRegularExpression input(u"^CMAKE_(TOOLCHAIN_FILE|(PREFIX|MODULE)_PATH)$"_s);
    const QMap<QString, CacheEntry> cache = readCache(buildFolder);
    const QString source = cache.value(u"CMAKE_HOME_DIRECTORY"_s).value;
    const QString build = cache.value(u"CMAKE_CACHEFILE_DIR"_s).value;
    QStringList options;
    for (const auto& [name, entry] : cache.asKeyValueRange()) {
        if (entry.type == u"INTERNAL" || entry.type == u"STATIC" || entry.value.endsWith(u"NOTFOUND") ||
            name.contains(ours))
            continue;
        QString value = entry.value;
        if (build != source && (value + u'/').contains(build + u'/')) {
            if (!name.contains(input))
                continue;
        } else if (entry.type != u"FILEPATH" || QFile::exists(QString(value).replace(source, copy))) {
            value.replace(QRegularExpression(u"(%1|%2)(?=[/;\"]|$)"_s.arg(QRegularExpression::escape(source),
                                                                          QRegularExpression::escape(folder))),
                          copy);
        }
        options << u"-D%1:%2=%3"_s.arg(name, entry.type, value);
    }
    return options;
}

QStringList unsetTestOptions(const QString& buildFolder)
{
    const auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression tests(u"(^|_|build|enable|with|unit)test(s|ing|suite)?(_enabled?)?$"_s, anyCase);
    static const QRegularExpression others(u"^(gtest|gmock|benchmark|cmake)_|(^|_)(install|disable|skip|no)_"_s,
                                           anyCase);
    static const QRegularExpression off(u"^(off|false|no?|0|)$"_s, anyCase);
    const QMap<QString, CacheEntry> cache = readCache(buildFolder);
    QStringList names;
    for (const auto& [name, entry] : cache.asKeyValueRange()) {
        if (entry.type == u"BOOL" && entry.value.contains(off) && name.contains(tests) && !name.contains(others))
            names << name;
    }
    std::ranges::stable_sort(names, {}, &QString::size);
    return names;
}

} // namespace tl::ctest

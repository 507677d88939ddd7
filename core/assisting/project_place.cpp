#include "core/assisting/project_place.h"

#include "core/base/tr.h"
#include "core/importing/import.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace tl {
namespace {

/// A program that is started with no folder of its own gets one of these.
bool isHomeOrAbove(const QString& folder)
{
    return QDir(folder).isRoot() || liesIn(QDir::home().canonicalPath(), folder);
}

/// Of several, the one that is named after the folder, or else the first by name. Empty if there is none.
QString projectIn(const QDir& folder)
{
    QStringList names = folder.entryList({u"*.testloom"_s}, QDir::Files, QDir::Name);
    names.prepend(folder.dirName() + u".testloom"_s);
    const auto found = std::ranges::find_if(names, [&](const QString& name) {
        return folder.exists(name) && ProjectFile::isProject(folder.filePath(name));
    });
    return found == names.end() ? QString() : folder.filePath(*found);
}

QString indexedInCache(const QString& folder, const Progress& progress)
{
    if (isHomeOrAbove(folder))
        throw Error(Tr::tr("This folder is too wide to index. Name the suite's folder, or a project."), folder);
    const QByteArray hash = QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha256).toHex().first(16);
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/testloom/indexes"_s);
    cache.mkpath(u"."_s);
    const QString path = cache.filePath(QString::fromLatin1(hash) + u".testloom"_s);
    if (!QFileInfo::exists(path) || loadSources(ProjectFile::openOrCreate(path)).empty())
        importSources(path, {{folder}}, progress);
    return path;
}

/// A suite's tests are often imported without the folder above them, in which they are run. That is the project's own
/// folder or the current one, whichever is nearer to them.
QString suiteFolderOf(const QString& path)
{
    const ProjectFile project = ProjectFile::open(path);
    const QString beside = QFileInfo(path).dir().canonicalPath();
    for (const SourceSummary& summary : listSources(project)) {
        if (summary.isMissing || std::ranges::count(summary.kinds, SourceKind::Code) == 0)
            continue;
        QString nearest;
        for (const QString& folder : {beside, QDir::current().canonicalPath()}) {
            if (liesIn(summary.source.folder, folder) && !isHomeOrAbove(folder) && folder.size() > nearest.size())
                nearest = folder;
        }
        return nearest.isEmpty() ? summary.source.folder : nearest;
    }
    return beside;
}

} // namespace

ProjectPlace findOrIndexProject(const QString& given, const Progress& progress)
{
    if (!QFileInfo(given).isDir())
        return {QFileInfo(given).absoluteFilePath(), suiteFolderOf(given)};
    const QString folder = QDir(given).canonicalPath();
    const QString project = projectIn(folder);
    return {project.isEmpty() ? indexedInCache(folder, progress) : project, folder};
}

bool liesIn(const QString& path, const QString& folder)
{
    return path == folder || path.startsWith(folder + u'/');
}

} // namespace tl

#include "core/importing/sample.h"

#include "core/base/error.h"
#include "core/base/output.h"
#include "core/base/tr.h"
#include "core/importing/import.h"

#include <QDirIterator>

namespace tl {

namespace {

void unpackMissingFiles(const QDir& folder)
{
    const QDir packed(u":/sample"_s);
    for (QDirIterator files(packed.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile source(files.next());
        const QFileInfo target(folder, packed.relativeFilePath(source.fileName()));
        if (target.exists())
            continue;
        if (!QDir().mkpath(target.path()))
            throw Error(Tr::tr("This folder could not be created."), target.path());
        source.open(QIODevice::ReadOnly);
        saveFile(target.filePath(), source.readAll());
    }
}

} // namespace

QString createSample(const QString& folder, const Progress& progress)
{
    QString path = QDir(folder).absoluteFilePath(u"depot.testloom"_s);
    unpackMissingFiles(folder);
    ProjectFile project = ProjectFile::openOrCreate(path);
    if (listSources(project).empty())
        importSources(project, {{folder}}, progress);
    return path;
}

} // namespace tl

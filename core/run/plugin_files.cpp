#include "core/run/plugin_files.h"

#include "core/base/output.h"
#include "core/base/tr.h"

#include <QDirIterator>

namespace tl {

QString unpackPlugin(const Suite& suite, const QString& name)
{
    const auto contentOf = [](const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    const QDir packed(u":/runners/"_s + name);
    const QDir folder(suite.cache + u"/plugins/"_s + name);
    for (QDirIterator walk(packed.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        const QString path = folder.filePath(packed.relativeFilePath(walk.next()));
        // A new time on an unchanged file would make build tools start again.
        if (const QByteArray content = contentOf(walk.filePath()); !QFile::exists(path) || contentOf(path) != content) {
            QDir().mkpath(QFileInfo(path).path());
            saveFile(path, content);
        }
    }
    return folder.path();
}

} // namespace tl

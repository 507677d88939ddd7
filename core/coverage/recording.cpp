#include "core/coverage/recording.h"

#include "core/base/tr.h"
#include "core/coverage/test_names.h"

#include <QDir>

namespace tl {

QString defaultRunName(const RunOrigin& origin)
{
    static const QStringList common{u"coverage"_s, u".coverage"_s, u"lcov"_s, u"matrix"_s, u"results"_s};
    const QStringList& paths = origin.request.paths;
    const QFileInfo first(paths.value(0));
    if (first.isDir())
        return first.fileName();
    const QString stem = stemOf(first.filePath());
    return paths.size() > 2 || common.contains(stem) ? first.dir().dirName() : stem;
}

QStringList inputsOf(const RunOrigin& origin)
{
    QStringList paths;
    for (const FileStamp& file : origin.files)
        paths.append(file.path);
    return paths;
}

} // namespace tl

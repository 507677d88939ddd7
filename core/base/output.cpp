#include "core/base/output.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QSaveFile>

namespace tl {

void saveFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        throw Error(Tr::tr("The file cannot be written: %1.").arg(file.errorString()), path);
}

void saveSpreadsheet(const QString& path, const QByteArray& csv)
{
    saveFile(path, "\xEF\xBB\xBF" + csv);
}

} // namespace tl

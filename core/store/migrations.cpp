#include "core/store/migrations.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDir>

namespace tl {

namespace {

QByteArrayList readMigrations()
{
    QByteArrayList steps;
    for (QDir folder(u":/schema/v1"_s); folder.exists(); folder.setPath(u":/schema/v%1"_s.arg(steps.size() + 1))) {
        QByteArray sql;
        for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
            QFile file(folder.filePath(name));
            file.open(QIODevice::ReadOnly);
            sql += file.readAll();
        }
        steps.append(sql);
    }
    return steps;
}

qint64 supportedVersion(const Database& database, qint64 newest)
{
    const qint64 version = database.integer("PRAGMA user_version");
    if (version < 0 || version > newest) {
        throw Error(Tr::tr("This project was saved by a newer Testloom (format %1; this one reads up to %2). "
                           "It was left untouched.")
                        .arg(version)
                        .arg(newest),
                    database.path());
    }
    return version;
}

} // namespace

const QByteArrayList& migrations()
{
    static const QByteArrayList steps = readMigrations();
    return steps;
}

void migrate(Database& database, const QByteArrayList& steps)
{
    if (supportedVersion(database, steps.size()) == steps.size())
        return;
    database.write([&] {
        // Read again under the lock: another program may have migrated the file meanwhile.
        for (qint64 version = supportedVersion(database, steps.size()); version < steps.size(); ++version)
            database.execute(steps[version].constData());
        database.execute(
            qPrintable(u"PRAGMA application_id = %1; PRAGMA user_version = %2"_s.arg(applicationId).arg(steps.size())));
    });
}

} // namespace tl

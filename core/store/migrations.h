#pragma once

#include "core/base/database.h"

#include <QByteArrayList>

namespace tl {

/// "TLOM", in the database's header.
constexpr qint32 applicationId = 0x544c4f4d;

/// The SQL that leads from each format version to the next; the first makes version 1 from an empty file.
/// Version n is the files of schema/vn, in the order of their names. A released version's files never change.
const QByteArrayList& migrations();

/// Brings a database to the last version of `steps`, in one transaction. Refuses one that is newer.
void migrate(Database& database, const QByteArrayList& steps);

} // namespace tl

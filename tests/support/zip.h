#pragma once

#include <QByteArray>
#include <QMap>

namespace tl::testing {

/// The bytes of a zip file with these members.
QByteArray zipped(const QMap<QByteArray, QByteArray>& members);

} // namespace tl::testing

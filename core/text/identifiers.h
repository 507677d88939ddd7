#pragma once

#include <QStringList>

namespace tl {

/// Whether a new word of a camelCase name begins at `at`, where the current word began at `start`.
/// It does in add|Route, get|BGP and OSPF|Neighbor, and does not in RIPng, IPv6 or eBGP.
bool beginsCamelCaseWord(QStringView text, qsizetype start, qsizetype at);

/// The words of a snake_case or camelCase name, as they are written. Whatever is no letter or digit parts two words.
QStringList splitIdentifier(QStringView name);

} // namespace tl

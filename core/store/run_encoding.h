#pragma once

#include "core/coverage/recording.h"

#include <optional>

namespace tl {

/// The form of run_test.hits, which runs.sql describes: a byte or two for most hits.
QByteArray encodeHits(const std::vector<Hit>& hits);
/// No value if the bytes are damaged, or name a line past `lineCount`.
std::optional<std::vector<Hit>> decodeHits(const QByteArray& bytes, std::size_t lineCount);

/// The form of run.origin. RunOrigin::sourceRoot has a column of its own.
QString encodeOrigin(const RunOrigin& origin);
RunOrigin decodeOrigin(const QString& json);

} // namespace tl

#pragma once

#include "core/base/error.h"

/// Input past these limits is refused. docs/importing.md states them.
namespace tl::limits {

constexpr qint64 mebibyte = 1024 * 1024;

/// A file, or an archive's member, that is read whole, after unpacking.
constexpr qint64 wholeFileBytes = 256 * mebibyte;
/// A file that is read as a stream, after unpacking.
constexpr qint64 streamBytes = 8192 * mebibyte;
/// One line, or one row of a table.
constexpr qint64 lineBytes = 64 * mebibyte;
/// Elements or blocks inside each other.
constexpr int nesting = 256;

/// The refusals. `limit` is in bytes.
Error tooLarge(const QString& path, qint64 limit = wholeFileBytes);
Error unpacksTooLarge(const QString& path);
Error nestedTooDeeply(const QString& path, qint64 line = 0);

} // namespace tl::limits

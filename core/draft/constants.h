#pragma once

#include "core/code/test_file.h"

namespace tl::drafting {

/// The names that can stand in the place of a constant that a test file uses: the members of its enumeration for
/// `Tier.SSD`, and the constants of its module for `GiB`. Empty if their source is not found beside the file.
QStringList constantsLike(const QString& constant, const code::TestFile& user);

/// "WB" for "CacheMode.WB"; nothing for any other code.
std::optional<QString> memberOf(const QString& code);

/// Whether a text has "checked in" or "checked-in" for CHECKED_IN.
bool spells(const QString& text, const QString& name);

} // namespace tl::drafting

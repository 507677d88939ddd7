#pragma once

#include "core/code/test_file.h"

namespace tl::drafting {

/// The names that can stand in the place of a constant that a test file uses: the members of its enumeration for
/// `Tier.SSD`, and the constants of its module for `GiB`. Empty if their source is not found beside the file.
QStringList constantsLike(const QString& constant, const code::TestFile& user);

} // namespace tl::drafting

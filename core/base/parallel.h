#pragma once

#include <cstddef>
#include <functional>

namespace tl {

/// Calls body(0) … body(count − 1) on `threads` threads (0: one a core), and returns when all are done.
/// After an exception no further call starts, and that of the lowest index is rethrown.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body, int threads = 0);

} // namespace tl

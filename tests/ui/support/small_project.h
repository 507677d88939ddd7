#pragma once

#include "ui/support/driver.h"

namespace tl::testing {

/// Creates a project about tunnels and routes through the window: a manual, four functions and their history.
void createSmallProject(Driver& driver);

} // namespace tl::testing

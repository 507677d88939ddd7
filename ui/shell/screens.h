#pragma once

#include "ui/session/link.h"

#include <span>

namespace tl {

class Page;
class Session;

struct ScreenInfo {
    Screen screen;
    /// Its icon, and the object name of its page.
    const char* name;
    /// Untranslated.
    const char* title;
    Page* (*make)(Session&);
};

/// In the order of the rail, which is that of Screen.
std::span<const ScreenInfo> screens();

} // namespace tl

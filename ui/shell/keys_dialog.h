#pragma once

class QMainWindow;

namespace tl {

/// Opens a list of the shortcuts that work now: those of the screen that is shown, then those of the menus.
void showKeys(QMainWindow& window);

} // namespace tl

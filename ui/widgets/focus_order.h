#pragma once

#include <QWidget>

/// Qt's own Tab order is that in which widgets were made. This one follows the layouts, and so the eye.
namespace tl {

/// A pane is a table, a text, a picture or a row of tabs.
enum class FocusStop { Control, Pane };

/// The controls below `root` that can be seen and used, in reading order.
QWidgetList tabStops(const QWidget& root);

/// Gives the keyboard to the next stop (1) or the one before (−1), going round. False if there is none.
bool moveFocus(QWidget& window, int step, FocusStop kind);

} // namespace tl

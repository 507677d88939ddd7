#include "ui/widgets/focus_order.h"

#include <QFrame>
#include <QLayout>
#include <QTabBar>

#include <algorithm>

namespace tl {

namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets)
{
    for (int at = 0; at < layout.count(); ++at) {
        QLayoutItem* item = layout.itemAt(at);
        if (item->layout() != nullptr)
            addLaidOut(*item->layout(), widgets);
        else if (item->widget() != nullptr)
            widgets.append(item->widget());
    }
}

/// Splitters and tab widgets place their children without a layout.
QWidgetList childrenInOrder(const QWidget& parent)
{
    QWidgetList children;
    if (parent.layout() != nullptr && !parent.inherits("QMainWindow")) {
        addLaidOut(*parent.layout(), children);
    } else {
        children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        std::ranges::stable_sort(children, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    }
    return children;
}

bool isPane(const QWidget* control)
{
    return qobject_cast<const QFrame*>(control) != nullptr || qobject_cast<const QTabBar*>(control) != nullptr;
}

} // namespace

QWidgetList tabStops(const QWidget& root)
{
    QWidgetList stops;
    for (QWidget* child : childrenInOrder(root)) {
        if (!child->isVisible() || !child->isEnabled() || child->isWindow())
            continue;
        if ((child->focusPolicy() & Qt::TabFocus) == 0 || child->focusProxy() != nullptr)
            stops += tabStops(*child);
        else
            stops.append(child);
    }
    return stops;
}

bool moveFocus(QWidget& window, int step, FocusStop kind)
{
    const QWidgetList controls = tabStops(window);
    const qsizetype count = controls.size();
    const qsizetype current = controls.indexOf(window.focusWidget());
    qsizetype at = current < 0 && step < 0 ? 0 : current;
    for (qsizetype tried = 0; tried < count; ++tried) {
        at = (at + step + count) % count;
        if (kind == FocusStop::Control || isPane(controls[at])) {
            window.setAttribute(Qt::WA_KeyboardFocusChange);
            controls[at]->setFocus(step > 0 ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

} // namespace tl

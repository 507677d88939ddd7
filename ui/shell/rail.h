#pragma once

#include <QWidget>

namespace tl {

/// The column of screens at the window's side, with Back and Forward below them.
class Rail : public QWidget {
public:
    Rail(const QList<QAction*>& screens, QAction* back, QAction* forward);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace tl

#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace tl {

/// What the window shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a large button, explained by its status tip.
    explicit WelcomePage(const QList<QAction*>& starts);

signals:
    void projectChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* m_recentTitle;
    QListWidget* m_recent;
};

} // namespace tl

#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace tl {

/// What stands in the place of missing content: what is needed, and the buttons that supply it.
class EmptyState : public QWidget {
public:
    struct Button {
        QString text;
        std::function<void()> action;
    };

    explicit EmptyState(QWidget* parent = nullptr);

    void setContent(const QString& iconName, const QString& title, const QString& text,
                    const std::vector<Button>& buttons = {});

private:
    QLabel* m_icon;
    QLabel* m_title;
    QLabel* m_text;
    QHBoxLayout* m_buttons;
};

} // namespace tl

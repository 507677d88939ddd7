#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace tl {

/// A strip with a message and perhaps a button, hidden while it has nothing to say.
class Banner : public QWidget {
public:
    enum class Tone { Note, Warning };

    explicit Banner(const QString& objectName);

    /// An empty text hides it.
    void say(Tone tone, const QString& text, const QString& buttonText = {}, std::function<void()> action = {});
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Note;
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace tl

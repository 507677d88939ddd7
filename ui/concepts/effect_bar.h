#pragma once

#include "core/reviewing/survey.h"

#include <QWidget>

class QLabel;

namespace tl {

class Session;

/// One line that says what the last decision changed, with the steps behind a button, and Undo.
class EffectBar : public QWidget {
public:
    explicit EffectBar(Session& session);

    /// `decisions` is as ReviewWatch::found() gives it.
    void showEffect(const std::optional<ReviewEffect>& effect, int decisions);

private:
    void say(const QString& text);
    void listChanges();

    Session& m_session;
    QLabel* m_text;
    QAction* m_list;
    QAction* m_undo;
    std::vector<ChangedStep> m_changes;
    int m_decisions = 0;
};

} // namespace tl

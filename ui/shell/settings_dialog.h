#pragma once

#include "ui/shell/preferences.h"
#include "ui/widgets/dialog.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace tl {

class Session;

/// The user's preferences, and the open project's settings. OK saves them.
class SettingsDialog : public Dialog {
public:
    /// `session` is null if no project is open.
    SettingsDialog(Session* session, QWidget* parent);

    void accept() override;

private:
    Session* m_session;
    QComboBox* m_scheme;
    QComboBox* m_language;
    QLineEdit* m_editor;
    QSpinBox* m_experimentSeconds;
    QCheckBox* m_reviewedOnly;
};

} // namespace tl

#pragma once

#include "core/run/suite.h"
#include "ui/session/task.h"
#include "ui/widgets/dialog.h"

class QComboBox;
class QLabel;

namespace tl {

/// Shows the command that would run a folder's tests, lets the user change it, and asks before it is run.
class SuiteDialog : public Dialog {
public:
    using Start = std::function<void(const Suite&)>;

    /// `known` has the folder, and may have the command and the runner. `start` runs on OK.
    SuiteDialog(Jobs& jobs, const Suite& known, Start start, QWidget* parent);

    /// For a command that must be that of an earlier run.
    void fixCommand();
    /// Says that only the tests of this file will run.
    void narrowTo(const QString& path);
    void accept() override;

private:
    void showSuites(std::vector<Suite> suites);
    void allowOk();

    Suite m_known;
    Start m_start;
    std::vector<Suite> m_suites;
    QFormLayout* m_form;
    QComboBox* m_runner;
    QLineEdit* m_command;
    QLabel* m_message;
    QLabel* m_question;
    Task m_finding;
};

/// Whether the user has agreed, on this machine, to run that command in that folder.
bool isTrusted(const Suite& suite);

} // namespace tl

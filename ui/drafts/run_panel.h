#pragma once

#include "core/debugging/test_file.h"
#include "ui/session/session.h"
#include "ui/widgets/theme.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tl {

class LiveOutput;

/// Runs a saved test with its suite's runner, and shows the outcome and the output.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunPanel(Session& session);

    /// The first time, it asks the user about the suite's command.
    void run(const QString& path);
    /// Stops what runs, and forgets the last outcome.
    void clear();
    /// After a failure: offers to run the whole suite on Faults, which then shows the test.
    void findFault();

signals:
    void started();
    /// At a line of the test, or 0.
    void failed(int line);

private:
    void ask(const Suite& suite);
    void start(const Suite& suite);
    void showOutcome(const FileOutcome& outcome);
    void showError(const Error& error);
    void say(const QString& iconName, theme::Hue hue, const QString& verdict, const QString& remark,
             const QList<QPushButton*>& buttons = {});

    Session& m_session;
    QString m_path;
    /// The one that the user last agreed to.
    std::optional<Suite> m_suite;
    QString m_failedTest;
    QLabel* m_icon;
    QLabel* m_verdict;
    QLabel* m_remark;
    QPushButton* m_stop;
    QPushButton* m_changeCommand;
    QPushButton* m_findFault;
    LiveOutput* m_output;
    Task m_finding;
    Task m_running;
};

} // namespace tl

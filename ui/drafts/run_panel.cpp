#include "ui/drafts/run_panel.h"

#include "core/coverage/trace.h"
#include "core/run/find_suite.h"
#include "core/run/runner.h"
#include "ui/faults/running/live_output.h"
#include "ui/faults/running/suite_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

namespace tl {

RunPanel::RunPanel(Session& session)
    : m_session(session), m_icon(new QLabel), m_verdict(headingLabel()), m_remark(oneLineLabel()),
      m_stop(new QPushButton(Tr::tr("Cancel"))), m_changeCommand(new QPushButton(Tr::tr("Change the command…"))),
      m_findFault(new QPushButton(icon("faults"), Tr::tr("Find the fault"))), m_output(new LiveOutput("draftOutput")),
      m_finding(session.jobs(), this), m_running(session.jobs(), this)
{
    m_verdict->setObjectName("draftVerdict");
    m_remark->setObjectName("draftRemark");
    m_findFault->setObjectName("findFault");
    m_findFault->setToolTip(
        plainToolTip(Tr::tr("Run the whole suite with this test, and rank the lines on Faults (F7)")));
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto* bar = new QWidget;
    bar->setMinimumHeight(m_stop->sizeHint().height());
    rowOf({m_icon, m_verdict, m_remark, m_stop, m_changeCommand, m_findFault}, bar)->setStretch(2, 1);
    columnOf({bar, m_output}, this)->setContentsMargins(0, 6, 0, 0);
    setFocusProxy(m_output);
    clear();

    const auto showCancelled = [this] { say("stop", theme::Hue::Grey, Tr::tr("Cancelled"), {}); };
    connect(&m_running, &Task::cancelled, this, showCancelled);
    connect(m_stop, &QPushButton::clicked, this, [this, showCancelled] {
        m_running.cancel();
        showCancelled();
    });
    connect(&m_running, &Task::failed, this, &RunPanel::showError);
    connect(m_changeCommand, &QPushButton::clicked, this, [this] { ask(*m_suite); });
    connect(m_findFault, &QPushButton::clicked, this, &RunPanel::findFault);
}

void RunPanel::run(const QString& path)
{
    if (m_running.isRunning()) {
        m_session.notify(Tr::tr("Tests are running already. Wait for them, or cancel them."));
        return;
    }
    m_path = path;
    m_finding.start(
        {},
        [project = m_session.path(), path](const Progress& progress) {
            const Suite suite = suiteOfTestFile(ProjectFile::open(project), path, progress);
            return std::pair(suite, suite.command == runnerNamed(suite.runner).usualCommand(suite.folder));
        },
        [this](const std::pair<Suite, bool>& found) {
            const auto& [suite, isUsual] = found;
            if (m_suite && m_suite->folder == suite.folder && m_suite->runner == suite.runner)
                start(*m_suite);
            else if (isTrusted(suite))
                start(suite);
            else
                ask(isUsual ? Suite{suite.folder, suite.runner, {}} : suite);
        });
}

void RunPanel::ask(const Suite& suite)
{
    auto* dialog = new SuiteDialog(
        m_session.jobs(), suite, [this](const Suite& agreed) { start(agreed); }, this);
    dialog->narrowTo(m_path);
    dialog->open();
}

void RunPanel::start(const Suite& suite)
{
    m_suite = suite;
    m_failedTest.clear();
    say("play", theme::Hue::Blue, Tr::tr("Running…"), {}, {m_stop});
    m_running.start(
        Tr::tr("Running the test"),
        [suite, path = m_path, watcher = SuiteWatcher{m_output->listen(suite.folder)}](const Progress& progress) {
            const Suite narrowed = narrowedTo(suite, path);
            watcher.printed(u"$ %1\n"_s.arg(commandText(narrowed.command)).toUtf8());
            return runTestFile(narrowed, path, watcher, progress);
        },
        [this](const FileOutcome& outcome) { showOutcome(outcome); });
    emit started();
}

void RunPanel::clear()
{
    m_finding.cancel();
    m_running.cancel();
    m_failedTest.clear();
    say("play", theme::Hue::Grey, Tr::tr("Not run yet"), Tr::tr("F5 runs the test with the suite's own runner."));
    m_output->clear();
}

void RunPanel::findFault()
{
    if (m_failedTest.isEmpty())
        m_session.notify(Tr::tr("This needs a test that has failed. Run it first."));
    else
        m_session.go(
            {.screen = Screen::Faults, .kind = Link::Kind::Folder, .name = m_suite->folder, .test = m_failedTest});
}

void RunPanel::showOutcome(const FileOutcome& outcome)
{
    const TestRecord& test = outcome.test;
    if (isFailing(test.outcome)) {
        m_failedTest = test.name;
        say("reject", theme::Hue::Red, Tr::tr("Failed"), failureMessage(test.failure).simplified(), {m_findFault});
        emit failed(outcome.line);
    } else if (test.outcome == Outcome::Passed) {
        say("accept", theme::Hue::Green, Tr::tr("Passed"), test.name);
    } else {
        say("warning", theme::Hue::Orange, test.outcome == Outcome::Flaky ? Tr::tr("Flaky") : Tr::tr("Skipped"),
            test.name);
    }
}

// The tool's own words can fill pages, so the remark has only the advice, which comes last.
void RunPanel::showError(const Error& error)
{
    say("warning", theme::Hue::Orange, Tr::tr("The test could not be run"), error.message().section(u'\n', -1),
        {m_changeCommand});
    m_output->setPlainText(m_output->toPlainText().section(u'\n', 0, 0) + u'\n' + error.text());
    m_output->moveCursor(QTextCursor::End);
}

void RunPanel::say(const QString& iconName, theme::Hue hue, const QString& verdict, const QString& remark,
                   const QList<QPushButton*>& buttons)
{
    m_output->stopListening();
    m_icon->setPixmap(icon(iconName, hue).pixmap(QSize(18, 18), devicePixelRatio()));
    m_verdict->setText(verdict);
    m_remark->setText(remark);
    for (QPushButton* button : {m_stop, m_changeCommand, m_findFault})
        button->setVisible(buttons.contains(button));
}

} // namespace tl

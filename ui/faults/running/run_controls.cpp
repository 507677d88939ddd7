#include "ui/faults/running/run_controls.h"

#include "core/debugging/diagnosing.h"
#include "ui/faults/running/recording_panel.h"
#include "ui/faults/running/suite_dialog.h"
#include "ui/session/tool_settings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

namespace tl {

namespace {

void relabel(QAction* action, const QString& text, const QString& help)
{
    action->setText(text);
    action->setIconText(text);
    action->setToolTip(plainToolTip(u"%1 (%2)"_s.arg(help, action->shortcut().toString(QKeySequence::NativeText))));
}

} // namespace

RunControls::RunControls(FaultAnalysis& analysis, RecordingPanel& recording, QWidget* page)
    : m_analysis(analysis), m_recording(recording), m_page(page), m_experimenter(analysis, page),
      m_again(scopedAction(page, "runAgain", "play", {}, Qt::Key_F5, [this] { runAgain(); })),
      m_failing(scopedAction(
          page, "runFailing", "refresh", Tr::tr("Run the failing ones"), QKeyCombination(Qt::SHIFT, Qt::Key_F5),
          [this] { withSuite([this, run = m_analysis.subject().run](const Suite& suite) { record(suite, run); }); })),
      m_try(scopedAction(page, "tryChanges", "experiment", {}, Qt::Key_F7)),
      m_failingButton(toolButton(m_failing, Qt::ToolButtonTextBesideIcon)),
      m_tryButton(toolButton(m_try, Qt::ToolButtonTextBesideIcon)), m_finding(analysis.session().jobs(), page)
{
    rowOf({toolButton(m_again, Qt::ToolButtonTextBesideIcon), m_failingButton, m_tryButton}, this);
    // The banners above the page can take the focus too.
    for (QAction* action : {m_again, m_failing, m_try})
        action->setShortcutContext(Qt::WindowShortcut);
    showActions();

    connect(m_try, &QAction::triggered, this, [this] {
        if (isExperimenting())
            m_experimenter.stop();
        else if (m_analysis.localization()->testCount().failing == 0)
            audit();
        else
            experiment({});
    });
    connect(&analysis, &FaultAnalysis::experimentsRequested, this, &RunControls::experiment);
    connect(&analysis, &FaultAnalysis::analysed, this, &RunControls::showActions);
    connect(&analysis, &FaultAnalysis::settled, this, &RunControls::followRecording);
    connect(&m_experimenter, &Experimenter::runningChanged, this, [this] {
        showActions();
        emit experimentingChanged();
    });
    connect(&recording, &RecordingPanel::stored, this, [this](qint64 run, const Suite& suite) {
        m_awaited.emplace(run, suite);
        // The page reads the project only while it is shown, and the experiments should not wait for that.
        m_analysis.chooseRun(run);
    });
    connect(&recording, &RecordingPanel::dismissed, this, &RunControls::recordingEnded);
    connect(&recording, &RecordingPanel::otherCommandWanted, this, &RunControls::ask);
}

void RunControls::offer(const QString& folder)
{
    const bool isKnown =
        m_analysis.localization() && m_analysis.subject().isOwn() && m_analysis.subject().origin.sourceRoot == folder;
    ask({folder, {}, isKnown ? m_analysis.subject().origin.suite.command : QStringList()});
}

void RunControls::ask(const Suite& known)
{
    auto* dialog = new SuiteDialog(
        m_analysis.session().jobs(), known, [this](const Suite& suite) { record(suite); }, m_page);
    QPushButton* import =
        dialog->buttons()->addButton(Tr::tr("&Import its files instead"), QDialogButtonBox::ResetRole);
    import->setObjectName("importInstead");
    import->setVisible(known.command.isEmpty() && QFileInfo(m_analysis.session().path()).path() != known.folder);
    connect(import, &QPushButton::clicked, this, [this, dialog, folder = known.folder] {
        dialog->reject();
        m_analysis.session().requestImport({folder});
    });
    dialog->open();
}

void RunControls::runAgain()
{
    if (m_analysis.localization() && m_analysis.subject().isOwn())
        withSuite([this](const Suite& suite) { record(suite); });
    else if (m_analysis.localization() && !m_analysis.subject().origin.sourceRoot.isEmpty())
        offer(m_analysis.subject().origin.sourceRoot);
    else
        m_analysis.session().requestDiagnosis();
}

void RunControls::audit()
{
    withSuite([this](const Suite& suite) { m_experimenter.audit(suite); });
}

void RunControls::experiment(const std::vector<int>& lines)
{
    // Whoever asks for more is not content with the answer so far.
    withSuite([this, lines](const Suite& suite) {
        m_experimenter.experiment(suite, lines, m_analysis.trials()->changes.empty());
    });
}

void RunControls::withSuite(const std::function<void(const Suite&)>& next)
{
    if (!m_analysis.subject().isOwn()) {
        m_analysis.session().notify(Tr::tr("This needs a run that Testloom has made. Run the tests first."));
        return;
    }
    const auto ifStillChosen = [this, next, run = m_analysis.subject().run](const Suite& suite) {
        if (m_analysis.localization() && m_analysis.subject().run == run && !m_recording.isRunning())
            next(suite);
    };
    m_finding.start(
        {}, [origin = m_analysis.subject().origin](const Progress& progress) { return suiteOf(origin, progress); },
        [this, ifStillChosen](const Suite& suite) {
            if (isTrusted(suite)) {
                ifStillChosen(suite);
                return;
            }
            auto* dialog = new SuiteDialog(m_analysis.session().jobs(), suite, ifStillChosen, m_page);
            dialog->fixCommand();
            dialog->open();
        });
}

void RunControls::record(const Suite& suite, const RunPtr& earlier)
{
    m_experimenter.whenStopped([this, suite, earlier] {
        if (m_recording.isRunning()) {
            m_analysis.session().notify(Tr::tr("Tests are running already. Wait for them, or cancel them."));
            return;
        }
        m_recording.start(suite, earlier);
        emit recordingStarted();
    });
}

void RunControls::followRecording()
{
    if (!m_awaited || !m_analysis.localization() || m_analysis.subject().summary.id != m_awaited->first)
        return;
    const Suite suite = std::exchange(m_awaited, {})->second;
    emit recordingEnded();
    if (m_analysis.localization()->testCount().failing > 0 && m_analysis.subject().origin.suite.isComplete &&
        ToolSettings::load().experimentSeconds > 0)
        m_experimenter.experiment(suite, {}, true);
}

void RunControls::showActions()
{
    const LocalizationPtr& localization = m_analysis.localization();
    const bool isOwn = localization && m_analysis.subject().isOwn();
    const bool isRed = isOwn && localization->testCount().failing > 0;
    relabel(m_again, isOwn ? Tr::tr("Run again") : Tr::tr("Run the tests…"),
            Tr::tr("Run all the tests, and record what each runs"));
    m_failing->setEnabled(isRed);
    m_failingButton->setVisible(isRed);
    m_try->setEnabled(isOwn || isExperimenting());
    m_tryButton->setVisible(m_try->isEnabled());
    m_try->setIcon(icon(isExperimenting() ? "stop" : "experiment"));
    if (isExperimenting())
        relabel(m_try, Tr::tr("Stop trying"), Tr::tr("Stop the experiments, and keep what they have found"));
    else if (!isRed)
        relabel(m_try, Tr::tr("Audit"), Tr::tr("Look for code that the tests run and do not check"));
    else if (!localization->faultyLines.empty())
        relabel(m_try, Tr::tr("Try the passing tests"),
                Tr::tr("Break the faulty line, to see what its passing tests lack"));
    else
        relabel(m_try, localization->trials->changes.empty() ? Tr::tr("Try changes") : Tr::tr("Try more changes"),
                Tr::tr("Change the suspects in a copy, to see which of them matter"));
}

} // namespace tl

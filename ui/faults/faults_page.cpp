#include "ui/faults/faults_page.h"

#include "core/base/output.h"
#include "core/debugging/localizing.h"
#include "core/localize/caveats.h"
#include "ui/faults/cause_picker.h"
#include "ui/faults/charts/fault_charts.h"
#include "ui/faults/cost_panel.h"
#include "ui/faults/line_details.h"
#include "ui/faults/method_bar.h"
#include "ui/faults/notices.h"
#include "ui/faults/ranking_panel.h"
#include "ui/faults/run_picker.h"
#include "ui/faults/running/recording_panel.h"
#include "ui/faults/running/run_controls.h"
#include "ui/faults/source_panel.h"
#include "ui/faults/test_details.h"
#include "ui/faults/tests_panel.h"
#include "ui/faults/unchecked_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QMenu>
#include <QStackedLayout>
#include <QTabBar>

namespace tl {

FaultsPage::FaultsPage(Session& session)
    : Page(session, Screen::Faults), m_analysis(session, this), m_recording(new RecordingPanel(session)),
      m_controls(new RunControls(m_analysis, *m_recording, this)), m_states(new QStackedLayout(content())),
      m_ranking(new RankingPanel(m_analysis)), m_source(new SourcePanel(m_analysis)),
      m_unchecked(new UncheckedPanel(m_analysis, [this] { m_controls->audit(); })), m_costs(new CostPanel(m_analysis)),
      m_charts(new FaultCharts(session.jobs())), m_summary(headingLabel()), m_notes(oneLineLabel()),
      m_exports(new QMenu(this)), m_exporting(session.jobs(), this)
{
    m_states->addWidget(makeDashboard());
    m_states->addWidget(m_recording);
    content()->setFocusProxy(m_ranking);
    connectCharts();

    const auto showRecording = [this](bool isShown) {
        m_states->setCurrentIndex(isShown ? 1 : 0);
        content()->setFocusProxy(isShown ? static_cast<QWidget*>(m_recording) : m_ranking);
        showState();
        if (isVisible())
            setFocus();
    };
    connect(m_controls, &RunControls::recordingStarted, this, [showRecording] { showRecording(true); });
    connect(m_controls, &RunControls::recordingEnded, this, [this, showRecording] {
        showRecording(false);
        const QString name = std::exchange(m_awaitedTest, {});
        if (const int test = m_analysis.localization() && !name.isEmpty() ? findTest(m_analysis.run(), name) : -1;
            test >= 0)
            m_analysis.setCurrentTest(test);
    });
    connect(m_controls, &RunControls::experimentingChanged, this, &FaultsPage::showNotes);
    connect(&m_analysis, &FaultAnalysis::analysed, this, &FaultsPage::showAnalysis);
    connect(&m_analysis, &FaultAnalysis::settled, this, &FaultsPage::followLink);
    connect(&m_analysis, &FaultAnalysis::adviserChanged, this, [this] {
        if (!m_analysis.isBusy())
            followLink();
    });
    connect(&m_analysis, &FaultAnalysis::revealed, this, [this] { m_charts->setCurrentWidget(m_source); });
    connect(&m_analysis, &FaultAnalysis::abandoned, this, [this] {
        showEmpty("faults", Tr::tr("The run was not analysed"), {},
                  {{Tr::tr("Try again"), [this] { refresh(Topic::Runs); }}});
    });
}

// The controls save their trials through the analysis, and QWidget would delete them only after it.
FaultsPage::~FaultsPage()
{
    delete m_controls;
}

QWidget* FaultsPage::makeDashboard()
{
    m_summary->setObjectName("faultSummary");
    m_notes->setObjectName("faultNotes");
    auto* status = new QWidget;
    QHBoxLayout* statusRow = rowOf({m_summary, m_notes}, status);
    statusRow->setStretch(1, 1);
    statusRow->setSpacing(16);
    auto* methods = new MethodBar(m_analysis);
    auto* notices = new Notices(m_analysis, [this] { m_controls->runAgain(); });
    auto* dashboard = new QWidget;
    columnOf({makeTopBar(methods), methods, status, notices, makePanes()}, dashboard)->setStretch(4, 1);
    methods->hide();
    return dashboard;
}

QWidget* FaultsPage::makeTopBar(QWidget* methods)
{
    for (const ReportFormat& format : reportFormats()) {
        m_exports->addAction(scopedAction(this, "export_" + QString::fromLatin1(format.name), {},
                                          Tr::tr(format.title) + u'…', {}, [this, &format] { exportReport(format); }));
    }
    QAction* method = scopedAction(this, "showMethod", "settings", Tr::tr("Formula, CC detector and strategy"));
    method->setCheckable(true);
    connect(method, &QAction::toggled, methods, &QWidget::setVisible);
    auto* bar = new QWidget;
    QHBoxLayout* row = rowOf({m_controls, nullptr, new CausePicker(m_analysis), new RunPicker(m_analysis),
                              toolButton(method), menuButton("export", Tr::tr("Export"), m_exports)},
                             bar);
    row->insertSpacing(3, 8);
    return bar;
}

QWidget* FaultsPage::makePanes()
{
    m_charts->insertTab(0, m_source, Tr::tr("Source code"));
    m_charts->addTab(m_unchecked, {});
    m_charts->addTab(m_costs, Tr::tr("Cost"));
    m_charts->setCurrentIndex(0);
    QWidget* tables = splitter("faultLists", Qt::Vertical, {new TestsPanel(m_analysis), m_ranking}, {37, 63});
    QWidget* evidence = splitter("faultEvidence", Qt::Vertical, {m_charts, makeDetails()}, {58, 42});
    return splitter("faultPanes", Qt::Horizontal, {tables, evidence}, {45, 55});
}

QWidget* FaultsPage::makeDetails()
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName("faultDetails");
    tabs->tabBar()->setAccessibleName(Tr::tr("Details"));
    tabs->addTab(new LineDetails(m_analysis), Tr::tr("Line"));
    tabs->addTab(new TestDetails(m_analysis), Tr::tr("Test"));
    connect(&m_analysis, &FaultAnalysis::lineChosen, tabs, [tabs] { tabs->setCurrentIndex(0); });
    connect(&m_analysis, &FaultAnalysis::testChosen, tabs, [tabs] { tabs->setCurrentIndex(1); });
    return tabs;
}

void FaultsPage::connectCharts()
{
    connect(&m_analysis, &FaultAnalysis::currentLineChanged, this,
            [this] { m_charts->setCurrentLine(m_analysis.currentLine()); });
    connect(&m_analysis, &FaultAnalysis::currentTestChanged, this,
            [this] { m_charts->setCurrentTest(m_analysis.currentTest()); });
    connect(m_charts, &FaultCharts::testActivated, &m_analysis, &FaultAnalysis::setCurrentTest);
    connect(m_charts, &FaultCharts::lineActivated, &m_analysis, &FaultAnalysis::setCurrentLine);
    connect(m_charts, &FaultCharts::fileActivated, this, [this](int file) {
        const Run& run = m_analysis.run();
        const std::vector<RankedLine>& files = m_analysis.localization()->files;
        const auto best =
            std::ranges::find(files, file, [&run](const RankedLine& each) { return run.lines[each.line].file; });
        m_analysis.reveal(run.files[file], best == files.end() ? 1 : run.lines[best->line].number);
    });
}

void FaultsPage::refresh(Topics changed)
{
    if (changed.testFlag(Topic::Snapshot))
        m_analysis.renewAdviser();
    if (!changed.testFlag(Topic::Runs))
        return;
    if (!m_analysis.localization() && m_states->currentWidget() != m_recording)
        showLoading();
    m_analysis.reload();
}

void FaultsPage::showState()
{
    if (m_analysis.localization() || m_states->currentWidget() == m_recording) {
        showContent();
        return;
    }
    showEmpty("faults", Tr::tr("No test run yet"),
              Tr::tr("Drop a project's folder here. Testloom runs its tests, and finds the lines that make them fail. "
                     "You can also import coverage and results that you have recorded yourself."),
              {{Tr::tr("Diagnose a folder…"), [this] { session().requestDiagnosis(); }},
               {Tr::tr("Import files…"), [this] { session().requestImport(); }}});
}

void FaultsPage::showAnalysis()
{
    if (const LocalizationPtr& localization = m_analysis.localization()) {
        const int unchecked = m_unchecked->count();
        m_summary->setText(summaryOf(*localization) +
                           (unchecked > 0 ? u" · "_s + Tr::tr("%L1 unchecked").arg(unchecked) : QString()));
        showNotes();
        m_charts->setTabText(m_charts->indexOf(m_unchecked),
                             unchecked > 0 ? Tr::tr("Unchecked (%L1)").arg(unchecked) : Tr::tr("Unchecked"));
        m_charts->setLocalization(localization);
        m_charts->setCurrentLine(m_analysis.currentLine());
        m_charts->setCurrentTest(m_analysis.currentTest());
        const FaultAnalysis::Subject& subject = m_analysis.subject();
        if (std::exchange(m_introducedRun, subject.summary.id) != subject.summary.id && subject.isOwn())
            m_charts->setCurrentWidget(subject.summary.failing > 0 ? static_cast<QWidget*>(m_source) : m_unchecked);
    }
    showState();
}

void FaultsPage::showNotes()
{
    if (const LocalizationPtr& localization = m_analysis.localization()) {
        m_notes->setText(
            m_controls->isExperimenting()
                ? Tr::tr("Trying small changes on a copy: %L1 so far.").arg(localization->trials->changes.size())
                : localization->notes.join(u' ').simplified());
    }
}

void FaultsPage::open(const Link& link)
{
    if (link.kind == Link::Kind::Folder) {
        m_awaitedTest = link.test;
        m_controls->offer(link.name);
        return;
    }
    m_wanted = link;
    if (!m_analysis.isBusy())
        followLink();
}

void FaultsPage::followLink()
{
    const Link link = std::exchange(m_wanted, {}).value_or(Link());
    if (!m_analysis.localization())
        return;
    if (link.kind == Link::Kind::Line) {
        m_analysis.reveal(link.name, link.line);
    } else if (link.kind == Link::Kind::Test) {
        showTest(link);
    } else if (link.kind == Link::Kind::Run) {
        if (const auto run = std::ranges::find(m_analysis.runs(), link.name, &RunSummary::name);
            run != m_analysis.runs().end())
            m_analysis.chooseRun(run->id);
    }
}

// The history may spell the test's name otherwise than the run does, and only the adviser can tell.
void FaultsPage::showTest(const Link& link)
{
    int test = findTest(m_analysis.run(), link.name);
    if (test < 0 && m_analysis.adviser())
        test = m_analysis.adviser()->testOfCase(link.name);
    if (test >= 0)
        m_analysis.setCurrentTest(test);
    else if (m_analysis.adviser())
        session().notify(Tr::tr("This run has no test called %1.").arg(link.name));
    else
        m_wanted = link;
}

Link FaultsPage::place() const
{
    if (m_analysis.currentTest() >= 0)
        return {Screen::Faults, Link::Kind::Test, m_analysis.run().tests[m_analysis.currentTest()].name};
    return Page::place();
}

QList<QAction*> FaultsPage::exportActions() const
{
    return m_analysis.localization() ? m_exports->actions() : QList<QAction*>();
}

void FaultsPage::exportReport(const ReportFormat& format)
{
    const QString extension = QString::fromLatin1(format.name);
    const QString path = askFileToSave(this, Tr::tr("Export the analysis"), u"faults."_s + extension,
                                       u"%1 (*.%2)"_s.arg(Tr::tr(format.title), extension));
    if (path.isEmpty() || !m_analysis.localization())
        return;
    const FaultReport asShown{.localization = m_analysis.localization(),
                              .runName = m_analysis.subject().summary.name,
                              .level = m_ranking->level(),
                              .filter = m_ranking->filter(),
                              .costRows = m_costs->rows()};
    m_exporting.start(
        Tr::tr("Exporting"),
        [asShown, &format, path, origin = m_analysis.subject().origin,
         adviser = m_analysis.adviser()](const Progress& progress) {
            FaultReport report = asShown;
            completeReport(report, origin, adviser.get(), progress);
            saveFile(path, writeReport(std::move(report), format, origin.sourceRoot, progress));
        },
        [this, path] { session().notifySaved(path); });
}

} // namespace tl

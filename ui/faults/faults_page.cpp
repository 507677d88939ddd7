#include "ui/faults/faults_page.h"

#include "core/base/output.h"
#include "core/debugging/localizing.h"
#include "core/localize/caveats.h"
#include "ui/faults/charts/fault_charts.h"
#include "ui/faults/cost_panel.h"
#include "ui/faults/method_bar.h"
#include "ui/faults/notices.h"
#include "ui/faults/ranking_panel.h"
#include "ui/faults/run_picker.h"
#include "ui/faults/source_panel.h"
#include "ui/faults/test_details.h"
#include "ui/faults/tests_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QMenu>

namespace tl {

FaultsPage::FaultsPage(Session& session)
    : Page(session, Screen::Faults), m_analysis(session, this), m_ranking(new RankingPanel(m_analysis)),
      m_source(new SourcePanel(m_analysis)), m_costs(new CostPanel(m_analysis)),
      m_charts(new FaultCharts(session.jobs())), m_summary(headingLabel()), m_notes(mutedLabel()),
      m_exports(new QMenu(this)), m_exporting(session.jobs(), this)
{
    m_summary->setObjectName("faultSummary");
    m_notes->setObjectName("faultNotes");
    m_notes->setWordWrap(true);
    auto* status = new QWidget;
    QHBoxLayout* statusRow = rowOf({m_summary, m_notes}, status);
    statusRow->setStretch(1, 1);
    statusRow->setSpacing(16);
    columnOf({makeTopBar(), status, new Notices(m_analysis), makePanes()}, content())->setStretch(3, 1);
    content()->setFocusProxy(m_ranking);
    connectCharts();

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

QWidget* FaultsPage::makeTopBar()
{
    for (const ReportFormat& format : reportFormats()) {
        m_exports->addAction(scopedAction(this, "export_" + QString::fromLatin1(format.name), {},
                                          Tr::tr(format.title) + u'…', {}, [this, &format] { exportReport(format); }));
    }
    auto* bar = new QWidget;
    QHBoxLayout* row = rowOf(
        {new RunPicker(m_analysis), new MethodBar(m_analysis), menuButton("export", Tr::tr("Export"), m_exports)}, bar);
    row->setStretch(0, 1);
    row->setStretch(1, 4);
    return bar;
}

QWidget* FaultsPage::makePanes()
{
    m_charts->insertTab(0, m_source, Tr::tr("Source code"));
    m_charts->addTab(m_costs, Tr::tr("Cost"));
    m_charts->setCurrentIndex(0);
    QWidget* tables = splitter("faultTables", Qt::Vertical, {m_ranking, new TestsPanel(m_analysis)}, {55, 45});
    QWidget* evidence = splitter("faultEvidence", Qt::Vertical, {m_charts, new TestDetails(m_analysis)}, {62, 38});
    return splitter("faultPanes", Qt::Horizontal, {tables, evidence}, {45, 55});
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
    if (!m_analysis.localization())
        showLoading();
    m_analysis.reload();
}

void FaultsPage::showAnalysis()
{
    const LocalizationPtr& localization = m_analysis.localization();
    if (!localization) {
        showEmpty(
            "faults", Tr::tr("No test run yet"),
            Tr::tr(
                "Import the coverage of each test with the tests' results, and Testloom ranks the lines that "
                "may be at fault. It reads lcov, gcov, coverage.py, JaCoCo, Cobertura, Go, GZoltar and JUnit files."),
            importButtons());
        return;
    }
    m_summary->setText(summaryOf(*localization));
    m_notes->setText(localization->notes.join(u' '));
    m_charts->setLocalization(localization);
    m_charts->setCurrentLine(m_analysis.currentLine());
    m_charts->setCurrentTest(m_analysis.currentTest());
    showContent();
}

void FaultsPage::open(const Link& link)
{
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

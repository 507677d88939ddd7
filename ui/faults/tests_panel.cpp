#include "ui/faults/tests_panel.h"

#include "core/coverage/trace.h"
#include "core/localize/caveats.h"
#include "core/localize/explanation.h"
#include "ui/faults/fault_controls.h"
#include "ui/widgets/cell_delegate.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QComboBox>
#include <QTableView>

#include <numeric>

namespace tl {

namespace {

enum TestColumn { NameColumn, OutcomeColumn, VerdictColumn, ProbabilityColumn, VotesColumn, MessageColumn };

/// Names start with their package, and differ at the end.
class NameDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        CellDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideLeft;
    }
};

std::vector<int> orderOfTests(const Localization& localization)
{
    std::vector<int> tests(localization.verdicts.size());
    std::iota(tests.begin(), tests.end(), 0);
    std::ranges::stable_sort(tests, std::greater(), [&localization](int test) {
        return std::pair(localization.spectrum->roles[test], localization.verdicts[test].probability);
    });
    return tests;
}

} // namespace

TestsPanel::TestsPanel(FaultAnalysis& analysis)
    : m_analysis(analysis), m_show(choiceBox("testsShown", Tr::tr("Which tests are listed"), {}, 0)),
      m_table(new TablePanel("tests", Tr::tr("Tests"), columns()))
{
    columnOf({m_table}, this);
    setFocusProxy(m_table);
    m_table->view()->setItemDelegateForColumn(NameColumn, new NameDelegate(this));
    m_table->view()->hideColumn(OutcomeColumn);
    m_table->view()->hideColumn(VerdictColumn);
    m_table->setPlaceholder(Tr::tr("There is no such test."));
    m_show->addItems(
        {Tr::tr("Failing and of this line"), Tr::tr("All tests"), Tr::tr("Failing tests"), Tr::tr("CC tests")});
    m_table->addControl(m_show);
    addActions();

    connect(m_show, &QComboBox::currentIndexChanged, this, &TestsPanel::applyFilter);
    connect(&analysis, &FaultAnalysis::analysed, this, &TestsPanel::takeAnalysis);
    connect(&analysis, &FaultAnalysis::currentLineChanged, this, &TestsPanel::applyFilter);
    connect(&analysis, &FaultAnalysis::currentTestChanged, this, [this] {
        if (m_analysis.currentTest() >= 0 && !keeps(m_analysis.currentTest()))
            m_show->setCurrentIndex(static_cast<int>(Show::All));
        showCurrentTest();
    });
    connect(m_table, &TablePanel::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_analysis.setCurrentTest(m_tests[row]);
    });
    connect(m_table->view(), &QTableView::clicked, &analysis, &FaultAnalysis::testChosen);
}

std::vector<TableColumn> TestsPanel::columns()
{
    const auto record = [this](int row) -> const TestRecord& { return m_shown->run().tests[m_tests[row]]; };
    const auto verdict = [this](int row) { return m_shown->verdicts[m_tests[row]]; };
    const auto role = [this](int row) { return m_shown->spectrum->roles[m_tests[row]]; };
    const auto isJudged = [role](int row) { return role(row) == Role::Passing; };
    const auto outcomeStyle = [role](int row, int styleRole) -> QVariant {
        if (styleRole != Qt::DecorationRole)
            return {};
        return role(row) == Role::Failing   ? icon("reject", theme::Hue::Red)
               : role(row) == Role::Passing ? icon("accept", theme::Hue::Green)
                                            : icon("skip", theme::Hue::Grey);
    };
    return {
        {.title = Tr::tr("Test"), .value = [record](int row) { return record(row).name; }, .style = outcomeStyle},
        {.title = Tr::tr("Outcome"),
         .value = [record](int row) { return outcomeText(record(row).outcome); },
         .width = 8},
        {.title = Tr::tr("Verdict"),
         .value = [verdict](int row) { return verdictText(verdict(row)); },
         .width = 11,
         .help = Tr::tr("A coincidentally correct (CC) test passes although it runs the fault.")},
        {.title = Tr::tr("Probability"),
         .value = [=](int row) { return isJudged(row) ? QVariant(verdict(row).probability) : QVariant(); },
         .width = 11,
         .text = [=](int row) { return isJudged(row) ? percentText(verdict(row).probability, 0) : QString(); },
         .help = Tr::tr("How likely the detector finds it that the test is CC."),
         .bar =
             [verdict](int row) {
                 const theme::Hue hue = verdict(row).isCc ? theme::Hue::Orange : theme::Hue::Grey;
                 return std::vector{BarPart{verdict(row).probability, theme::colour(hue)}};
             }},
        {.title = Tr::tr("Votes"),
         .value = [this, isJudged](int row) { return isJudged(row) ? votesFor(*m_shown, m_tests[row]) : QVariant(); },
         .width = 4,
         .help = Tr::tr("How many of the ensemble's models took the test for a failing one.")},
        {.title = Tr::tr("Message or verdict"),
         .value =
             [=](int row) {
                 return isFailing(record(row).outcome) ? failureMessage(record(row).failure).section(u'\n', 0, 0)
                        : isJudged(row)                ? verdictText(verdict(row))
                                                       : outcomeText(record(row).outcome);
             },
         .help = Tr::tr("A coincidentally correct (CC) test passes although it runs the fault. “Possibly CC” is a "
                        "guess; a test that lacks a check or an input has been tried."),
         .style = [=](int row, int styleRole) -> QVariant {
             if (styleRole == Qt::DecorationRole && verdict(row).lacks != Verdict::Lack::Untried)
                 return icon("experiment", theme::Hue::Orange);
             return styleRole == Qt::ForegroundRole && isFailing(record(row).outcome) ? theme::colour(theme::Hue::Red)
                                                                                      : QVariant();
         }},
    };
}

void TestsPanel::addActions()
{
    const auto add = [this](const QString& name, const QString& iconName, const QString& text, Qt::Key key, auto act) {
        QAction* action = scopedAction(m_table->view(), name, iconName, text, key, act);
        m_table->addRowAction(action);
        m_table->addControl(toolButton(action));
    };
    add("confirmCc", "flag", Tr::tr("Confirm as CC, or take that back"), Qt::Key_C, [this] { toggleVerdict(true); });
    add("clearCc", "accept", Tr::tr("Clear as not CC, or take that back"), Qt::Key_N, [this] { toggleVerdict(false); });
    QAction* edit = scopedAction(m_table->view(), "editTest", "edit", Tr::tr("&Open in the editor"), Qt::Key_E,
                                 [this] { editTest(); });
    m_table->addRowAction(edit);
    add("localizeForTests", "target", Tr::tr("Localize for the selected failing tests"), Qt::Key_L,
        [this] { localizeForSelection(); });
}

bool TestsPanel::keeps(int test) const
{
    const TestRecord& record = m_shown->run().tests[test];
    const Verdict& verdict = m_shown->verdicts[test];
    switch (static_cast<Show>(m_show->currentIndex())) {
    case Show::OfLine:
        return isFailing(record.outcome) || m_analysis.currentLine() < 0 || m_shown->testCount().failing == 0 ||
               hitCount(record, m_analysis.currentLine()) > 0;
    case Show::Failing:
        return isFailing(record.outcome);
    case Show::Cc:
        return verdict.isCc || verdict.source == Verdict::Source::User;
    case Show::All:
        break;
    }
    return true;
}

std::vector<int> TestsPanel::selectedTests(bool (*hasOutcome)(Outcome)) const
{
    std::vector<int> tests;
    for (const int row : m_table->selectedRows()) {
        if (hasOutcome(m_shown->run().tests[m_tests[row]].outcome))
            tests.push_back(m_tests[row]);
    }
    return tests;
}

void TestsPanel::toggleVerdict(bool isCc)
{
    const std::vector<int> tests = selectedTests([](Outcome outcome) { return outcome == Outcome::Passed; });
    if (tests.empty())
        m_analysis.session().notify(Tr::tr("Select a passing test first: only those can be CC."));
    else
        m_analysis.toggleVerdicts(tests, isCc);
}

void TestsPanel::editTest()
{
    const int test = m_analysis.currentTest();
    if (test < 0 || m_shown->run().tests[test].file.isEmpty())
        m_analysis.session().notify(Tr::tr("The run does not say where this test is written."));
    else
        m_analysis.edit(m_shown->run().tests[test].file, std::max(1, m_shown->run().tests[test].line));
}

void TestsPanel::localizeForSelection()
{
    LocalizeOptions options = m_analysis.options();
    options.scope.failingTests = testNames(m_shown->run(), selectedTests(isFailing));
    if (options.scope.failingTests.isEmpty())
        m_analysis.session().notify(Tr::tr("Select one or more failing tests first."));
    else
        m_analysis.setOptions(options);
}

void TestsPanel::takeAnalysis()
{
    const LocalizationPtr previous = std::exchange(m_shown, m_analysis.localization());
    std::vector<int> tests = m_shown ? orderOfTests(*m_shown) : std::vector<int>();
    // After a verdict, and under the mouse, the rows stay as they are, with their selection.
    if (previous && m_shown && previous->spectrum == m_shown->spectrum &&
        (tests == m_tests || m_table->view()->underMouse()) && m_show->currentIndex() != static_cast<int>(Show::Cc)) {
        m_table->model()->refresh();
    } else {
        m_tests = std::move(tests);
        m_table->setRowCount(static_cast<int>(m_tests.size()));
        applyFilter();
    }
    // Beside the messages there is room for the probability only where the user has chosen how it is found.
    m_table->view()->setColumnHidden(ProbabilityColumn,
                                     !m_shown || m_shown->options.detector == LocalizeOptions().detector);
    m_table->view()->setColumnHidden(VotesColumn, !m_shown || m_shown->detection.voters == 0);
}

void TestsPanel::applyFilter()
{
    m_table->setRowFilter([this](int row) { return keeps(m_tests[row]); });
    showCurrentTest();
}

void TestsPanel::showCurrentTest()
{
    const auto row = static_cast<int>(std::ranges::find(m_tests, m_analysis.currentTest()) - m_tests.begin());
    const QSignalBlocker blocker(m_table);
    if (row != m_table->currentRow() && (row == std::ssize(m_tests) || !m_table->selectRow(row)))
        m_table->view()->selectionModel()->clear();
}

} // namespace tl

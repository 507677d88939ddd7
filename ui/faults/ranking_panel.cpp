#include "ui/faults/ranking_panel.h"

#include "core/coverage/changes.h"
#include "core/localize/reports/report.h"
#include "ui/faults/fault_controls.h"
#include "ui/faults/suspect_delegate.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QTableView>

namespace tl {

namespace {

enum RankingColumn {
    RankColumn,
    BeforeColumn,
    ScoreColumn,
    PlaceColumn,
    FunctionColumn,
    EfColumn,
    EpColumn,
    SuspectColumn,
    ReasonColumn
};

} // namespace

RankingPanel::RankingPanel(FaultAnalysis& analysis)
    : m_analysis(analysis), m_level(choiceBox("rankingLevel", Tr::tr("What is ranked"), {}, 7)),
      m_table(new TablePanel("ranking", Tr::tr("Suspects"), columns())), m_revision(u"HEAD"_s),
      m_findingChanges(analysis.session().jobs(), this)
{
    columnOf({m_table}, this);
    setFocusProxy(m_table);
    setUpView();
    m_level->addItems({Tr::tr("Lines"), Tr::tr("Functions"), Tr::tr("Files")});
    m_table->addControl(m_level);
    addFilters();
    addLineActions(m_table, analysis, [this](int row) { return m_rows[row].line; });

    connect(m_level, &QComboBox::currentIndexChanged, this, &RankingPanel::showRanking);
    connect(&analysis, &FaultAnalysis::analysed, this, &RankingPanel::takeAnalysis);
    connect(&analysis, &FaultAnalysis::currentLineChanged, this, &RankingPanel::showCurrentLine);
    connect(&analysis, &FaultAnalysis::currentTestChanged, this, [this] {
        if (m_onlyOfTest->isChecked())
            showRanking();
        m_table->view()->viewport()->update();
    });
    connect(m_table, &TablePanel::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_analysis.setCurrentLine(m_rows[row].line);
    });
    connect(m_table->view(), &QTableView::clicked, &analysis, &FaultAnalysis::lineChosen);
    connect(m_table, &TablePanel::rowActivated, this, [this](int row) { m_analysis.revealLine(m_rows[row].line); });
}

void RankingPanel::setUpView()
{
    QTableView* view = m_table->view();
    view->setTextElideMode(Qt::ElideMiddle);
    view->viewport()->installEventFilter(this);
    const auto suspectAt = [this](const QModelIndex& index) {
        const RankedLine& entry = m_rows[m_table->model()->ownerRow(index.row())];
        const Run& run = m_shown->run();
        const auto trials = m_shown->evidence.trials.find(entry.line);
        const QString name = level() == Level::Function ? functionOf(run, entry.line)
                             : level() == Level::File   ? run.files[run.lines[entry.line].file]
                                                        : codeOf(run, entry.line);
        return SuspectDelegate::Suspect{name, shortLineName(run, entry.line),
                                        reasonsOf(*m_shown, entry).join(u' ').remove(u'`'),
                                        trials != m_shown->evidence.trials.end() && trials->second.mended > 0};
    };
    view->setItemDelegateForColumn(SuspectColumn, new SuspectDelegate(suspectAt, view));
}

bool RankingPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Leave && m_holdsRow && QApplication::activePopupWidget() == nullptr)
        showRanking();
    return QWidget::eventFilter(watched, event);
}

Level RankingPanel::level() const
{
    return static_cast<Level>(m_level->currentIndex());
}

LineFilter RankingPanel::filter() const
{
    LineFilter kept = m_changedLines;
    if (m_onlyTraced->isChecked())
        kept = bothOf(kept, m_shown->isTraced);
    if (m_onlyOfTest->isChecked() && m_analysis.currentTest() >= 0)
        kept = bothOf(kept, linesOfTest(m_shown->run(), m_analysis.currentTest()));
    return kept;
}

std::vector<TableColumn> RankingPanel::columns()
{
    const auto bar = [this](int row) {
        return std::vector{BarPart{m_rows[row].heat, theme::colour(theme::Hue::Orange)}};
    };
    return {
        {.title = Tr::tr("Rank"),
         .value = [this](int row) { return m_rows[row].rank; },
         .width = 7,
         .text = [this](int row) { return m_rows[row].rankText(); },
         .help = Tr::tr("A range is a tie: the tests cannot tell those lines apart.")},
        {.title = Tr::tr("Before"),
         .value = [this](int row) { return m_rows[row].before.rank; },
         .width = 7,
         .text = [this](int row) { return m_rows[row].before.rankText(); },
         .help = Tr::tr("The rank before any CC test was flipped or trimmed.")},
        {.title = Tr::tr("Score"),
         .value = [this](int row) { return m_rows[row].score; },
         .width = 11,
         .text = [this](int row) { return scoreText(m_rows[row].score); },
         .bar = bar},
        placeColumn(),
        {.title = Tr::tr("Function"),
         .value = [this](int row) { return functionOf(m_shown->run(), m_rows[row].line); }},
        {.title = u"ef"_s,
         .value = [this](int row) { return m_rows[row].tests.failing; },
         .width = 4,
         .help = Tr::tr("The failing tests that run the line, after CC handling.")},
        {.title = u"ep"_s,
         .value = [this](int row) { return m_rows[row].tests.passing; },
         .width = 5,
         .help = Tr::tr("The passing tests that run the line, after CC handling.")},
        codeColumn(),
        {.title = Tr::tr("Why"),
         .value = [this](int row) { return reasonsOf(*m_shown, m_rows[row]).join(u' '); },
         .searched = false},
    };
}

TableColumn RankingPanel::codeColumn()
{
    const auto style = [this](int row, int role) -> QVariant {
        if (role != Qt::ToolTipRole)
            return markStyle(*m_shown, m_rows[row], role);
        const int line = m_rows[row].line;
        return (QStringList{lineName(m_shown->run(), line), codeOf(m_shown->run(), line)} +
                reasonsOf(*m_shown, m_rows[row]))
            .join(u'\n');
    };
    return {.title = Tr::tr("Suspect"),
            .value = [this](int row) { return codeOf(m_shown->run(), m_rows[row].line); },
            .style = style};
}

TableColumn RankingPanel::placeColumn()
{
    const auto style = [this](int row, int role) -> QVariant {
        const Run& run = m_shown->run();
        const int line = m_rows[row].line;
        const int test = m_analysis.currentTest();
        const QVariant marked = markStyle(*m_shown, m_rows[row], role);
        if (role == Qt::ToolTipRole)
            return (lineName(run, line) + u'\n' + marked.toString()).trimmed();
        if (role == Qt::ForegroundRole && test >= 0 && hitCount(run.tests[test], line) == 0)
            return theme::mutedText();
        return marked;
    };
    return {.title = Tr::tr("Line"),
            .value = [this](int row) { return lineName(m_shown->run(), m_rows[row].line); },
            .text = [this](int row) { return shortLineName(m_shown->run(), m_rows[row].line); },
            .help = Tr::tr("Of a function or file, its best line. It is grey if the selected test does not run it."),
            .style = style};
}

void RankingPanel::addFilters()
{
    auto* menu = new QMenu(this);
    const auto add = [this, menu](const QString& name, const QString& text) {
        QAction* action = scopedAction(this, name, {}, text);
        action->setCheckable(true);
        menu->addAction(action);
        return action;
    };
    m_onlyTraced = add("onlyTraced", Tr::tr("Lines in a stack &trace"));
    m_onlyChanged = add("onlyChanged", Tr::tr("Lines &changed since a git revision…"));
    m_onlyOfTest = add("onlyOfTest", Tr::tr("Lines that the &selected test runs"));
    connect(m_onlyTraced, &QAction::triggered, this, &RankingPanel::showRanking);
    connect(m_onlyOfTest, &QAction::triggered, this, &RankingPanel::showRanking);
    connect(m_onlyChanged, &QAction::triggered, this, [this](bool isWanted) {
        m_onlyChanged->setChecked(false);
        m_changedLines.clear();
        if (isWanted)
            askRevision();
        else
            showRanking();
    });
    m_filterButton = menuButton("filter", Tr::tr("Show only…"), menu);
    m_table->addControl(m_filterButton);
}

void RankingPanel::askRevision()
{
    if (m_analysis.subject().origin.sourceRoot.isEmpty()) {
        showError(this, Error(Tr::tr("To compare with a revision, first choose the source folder in the run's menu.")));
        return;
    }
    askText(this, Tr::tr("Changed lines"),
            {plainLabel(Tr::tr("Show only the lines changed since this commit, branch or tag:"))}, m_revision,
            [this](const QString& revision) {
                m_revision = revision;
                findChangedLines();
            });
}

void RankingPanel::findChangedLines()
{
    if (!m_shown)
        return;
    m_findingChanges.start(
        Tr::tr("Asking git"),
        [run = m_analysis.subject().run, root = m_analysis.subject().origin.sourceRoot,
         revision = m_revision](const Progress& progress) { return changedLines(*run, root, revision, progress); },
        [this](LineFilter changed) {
            m_changedLines = std::move(changed);
            m_onlyChanged->setChecked(true);
            showRanking();
        });
}

void RankingPanel::takeAnalysis()
{
    const LocalizationPtr previous = std::exchange(m_shown, m_analysis.localization());
    const bool isSameRun = previous && m_shown && previous->spectrum->run == m_shown->spectrum->run;
    if (!isSameRun) {
        m_findingChanges.cancel();
        m_changedLines.clear();
        m_onlyChanged->setChecked(false);
    }
    const bool namesFunctions = m_shown && !m_shown->functions.empty();
    qobject_cast<QStandardItemModel*>(m_level->model())
        ->item(static_cast<int>(Level::Function))
        ->setEnabled(namesFunctions);
    if (!namesFunctions && level() == Level::Function) {
        const QSignalBlocker blocker(m_level);
        m_level->setCurrentIndex(static_cast<int>(Level::Line));
    }
    if (isSameRun && !m_rows.empty() && previous->options == m_shown->options && previous->marks == m_shown->marks)
        showTrials();
    else
        showRanking();
}

/// The rows take their new order around the one under the mouse, which stays until the mouse leaves.
void RankingPanel::showTrials()
{
    QTableView* view = m_table->view();
    const QPoint mouse = view->viewport()->mapFromGlobal(QCursor::pos());
    const QModelIndex pointedAt = view->viewport()->underMouse() ? view->indexAt(mouse) : QModelIndex();
    const int scrolled = view->verticalScrollBar()->value();
    std::vector<RankedLine> rows = filteredRanking(*m_shown, level(), filter());
    m_holdsRow = false;
    if (pointedAt.isValid()) {
        const int place = m_table->model()->ownerRow(pointedAt.row());
        const auto unit = [this](const RankedLine& row) { return unitOf(m_shown->run(), row.line, level()); };
        const auto moved = std::ranges::find(rows, unit(m_rows[place]), unit);
        m_holdsRow = moved != rows.end() && place < std::ssize(rows) && moved - rows.begin() != place;
        if (m_holdsRow) {
            const RankedLine held = *moved;
            rows.erase(moved);
            rows.insert(rows.begin() + place, held);
        }
    }
    const bool keepsOrder = std::ranges::equal(rows, m_rows, {}, &RankedLine::line, &RankedLine::line);
    m_rows = std::move(rows);
    if (keepsOrder) {
        m_table->model()->refresh();
        return;
    }
    m_table->setRowCount(static_cast<int>(m_rows.size()));
    showCurrentLine();
    view->verticalScrollBar()->setValue(scrolled);
}

/// Where the run has its source, the code and the reason take the place of the counts.
void RankingPanel::showColumns()
{
    QTableView* view = m_table->view();
    const bool hasCode = !m_shown->run().sources.empty();
    view->setColumnHidden(BeforeColumn, !m_shown->handlesCcTests());
    for (const int column : {PlaceColumn, EfColumn, EpColumn})
        view->setColumnHidden(column, hasCode);
    view->setColumnHidden(FunctionColumn, hasCode || m_shown->functions.empty() || level() == Level::File);
    view->setColumnHidden(SuspectColumn, !hasCode);
    view->hideColumn(ReasonColumn);
    view->setColumnWidth(ScoreColumn, fontMetrics().horizontalAdvance(u'0') * (hasCode ? 7 : 13));
    view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * (hasCode ? 2 : 1) + 8);
}

void RankingPanel::showRanking()
{
    m_holdsRow = false;
    const LineFilter kept = m_shown ? filter() : LineFilter();
    const bool isRed = m_shown && m_shown->testCount().failing > 0;
    m_rows = isRed ? filteredRanking(*m_shown, level(), kept) : std::vector<RankedLine>();
    m_table->setRowCount(static_cast<int>(m_rows.size()));
    if (!m_shown)
        return;
    m_table->setPlaceholder(!isRed         ? Tr::tr("No test failed, so there is nothing to localize.")
                            : kept.empty() ? Tr::tr("There is no line to rank.")
                                           : Tr::tr("No ranked line passes the filter."));
    showColumns();
    m_filterButton->setText(kept.empty() ? Tr::tr("Show only…") : Tr::tr("Filtered"));
    m_filterButton->setToolButtonStyle(kept.empty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    showCurrentLine();
}

void RankingPanel::showCurrentLine()
{
    const int line = m_analysis.currentLine();
    if (line < 0)
        return;
    const auto unit = [this](int of) { return unitOf(m_shown->run(), of, level()); };
    const auto found = std::ranges::find(m_rows, unit(line), [&unit](const RankedLine& row) { return unit(row.line); });
    const int row = static_cast<int>(found - m_rows.begin());
    const QSignalBlocker blocker(m_table);
    if (row != m_table->currentRow() && (found == m_rows.end() || !m_table->selectRow(row)))
        m_table->view()->selectionModel()->clear();
}

} // namespace tl

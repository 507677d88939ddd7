#include "ui/faults/source_panel.h"

#include "core/localize/caveats.h"
#include "core/localize/reports/report.h"
#include "ui/faults/fault_controls.h"
#include "ui/faults/source_delegate.h"
#include "ui/session/tool_settings.h"
#include "ui/widgets/controls.h"

#include <QDir>
#include <QHeaderView>
#include <QTableView>

namespace tl {

namespace {

enum SourceColumn { NumberColumn, HeatColumn, FailingColumn, PassingColumn, HitsColumn, CodeColumn };

/// How much of a line's heat shows behind its score, and behind its code.
constexpr double gutterStrength = 1;
constexpr double codeStrength = 0.22;

QString titleOf(const Localization& localization, const QString& file)
{
    const Run& run = localization.run();
    const auto coverage = std::ranges::find(localization.coverage, run.files.indexOf(file), &FileCoverage::file);
    const auto share = coverage == localization.coverage.end() ? std::nullopt : coverageShare(run, *coverage);
    const QString name = file.section(u'/', -1);
    return share ? Tr::tr("%1 · %2 covered").arg(name, percentText(*share, 0)) : name;
}

} // namespace

SourcePanel::SourcePanel(FaultAnalysis& analysis)
    : m_analysis(analysis), m_table(new TablePanel("source", Tr::tr("Source code"), columns())),
      m_title(headingLabel()), m_reading(analysis.session().jobs(), this)
{
    QAction* find = scopedAction(this, "findSources", "sources", Tr::tr("Not found: choose the source folder…"), {},
                                 [this] { m_analysis.chooseSourceRoot(); });
    m_findButton = toolButton(find, Qt::ToolButtonTextBesideIcon);
    m_title->setObjectName("sourceTitle");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction* counts = scopedAction(this, "showCounts", "table", Tr::tr("Show the score and the &counts of each line"),
                                   {}, [this] { showColumns(); });
    counts->setCheckable(true);
    m_showsCounts = counts;
    auto* bar = new QWidget;
    QHBoxLayout* row = rowOf({m_title, m_findButton, toolButton(counts)}, bar);
    row->setStretch(0, 1);
    row->setContentsMargins(4, 4, 0, 0);
    columnOf({bar, m_table}, this)->setSpacing(4);
    setFocusProxy(m_table);
    setUpView();
    addLineActions(m_table, analysis, [this](int at) { return m_rows[at].line; });

    connect(&analysis, &FaultAnalysis::analysed, this, &SourcePanel::takeAnalysis);
    connect(&analysis, &FaultAnalysis::currentLineChanged, this, &SourcePanel::showCurrentLine);
    connect(&analysis, &FaultAnalysis::currentTestChanged, this, [this] {
        showColumns();
        m_table->model()->refresh();
    });
    connect(&analysis, &FaultAnalysis::revealed, this, &SourcePanel::showPlace);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &SourcePanel::readFile);
    connect(m_table->view(), &QTableView::clicked, &analysis, &FaultAnalysis::lineChosen);
    connect(m_table, &TablePanel::rowActivated, this, [this](int at) {
        if (QFileInfo(m_path).isFile())
            editLine(this, m_path, m_rows[at].number);
    });
    connect(m_table, &TablePanel::currentRowChanged, this, [this](int at) {
        if (at >= 0 && rankedAt(at) != nullptr && !m_reading.isRunning())
            m_analysis.setCurrentLine(m_rows[at].line);
    });
}

void SourcePanel::setUpView()
{
    m_table->hideBar();
    QTableView* view = m_table->view();
    view->setFont(theme::codeFont());
    view->horizontalHeader()->setFont(QFont(font().families(), font().pointSize()));
    view->setAlternatingRowColors(false);
    view->verticalHeader()->setMinimumSectionSize(1);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 3);
    view->horizontalHeader()->setSectionResizeMode(CodeColumn, QHeaderView::Interactive);
    view->horizontalHeader()->setStretchLastSection(true);
    const auto codeAt = [this](const QModelIndex& index) {
        return index.column() == CodeColumn && !m_text.empty() ? &m_text[m_table->model()->ownerRow(index.row())]
                                                               : nullptr;
    };
    view->setItemDelegate(new SourceDelegate(codeAt, view));
}

std::vector<TableColumn> SourcePanel::columns()
{
    const auto ifRanked = [this](auto valueOf) {
        return [this, valueOf](int row) { return rankedAt(row) ? QVariant(valueOf(*rankedAt(row))) : QVariant(); };
    };
    const auto muted = [](int, int role) { return role == Qt::ForegroundRole ? theme::mutedText() : QVariant(); };
    const auto numberStyle = [this, muted](int row, int role) {
        const QVariant marked = rankedAt(row) ? markStyle(*m_shown, *rankedAt(row), role) : QVariant();
        if (role == Qt::BackgroundRole && !m_showsCounts->isChecked())
            return heatStyle(row, role, gutterStrength);
        return marked.isValid() ? marked : rankedAt(row) && rankedAt(row)->heat > 0 ? QVariant() : muted(row, role);
    };
    return {
        {.title = Tr::tr("Line"),
         .value = [this](int row) { return m_rows[row].number; },
         .width = 6,
         .text = [this](int row) { return QString::number(m_rows[row].number); },
         .style = numberStyle},
        {.title = Tr::tr("Score"),
         .value = ifRanked([](const RankedLine& entry) { return entry.score; }),
         .width = 6,
         .text = [this](int row) { return rankedAt(row) ? scoreText(rankedAt(row)->score) : QString(); },
         .style = [this](int row, int role) { return heatStyle(row, role, gutterStrength); }},
        {.title = u"ef"_s,
         .value = ifRanked([](const RankedLine& entry) { return entry.tests.failing; }),
         .width = 3,
         .help = Tr::tr("The failing tests that run the line, after CC handling."),
         .style = muted},
        {.title = u"ep"_s,
         .value = ifRanked([](const RankedLine& entry) { return entry.tests.passing; }),
         .width = 5,
         .help = Tr::tr("The passing tests that run the line, after CC handling."),
         .style = muted},
        {.title = Tr::tr("Hits"),
         .value = [this](int row) { return hitsAt(row); },
         .width = 5,
         .text = [this](int row) { return hitsAt(row).isValid() ? hitsAt(row).toString() + u'×' : QString(); },
         .help = Tr::tr("How often the selected test runs the line."),
         .style =
             [this](int row, int role) {
                 return role == Qt::BackgroundRole && hitsAt(row).isValid() ? theme::tint(theme::Hue::Blue)
                                                                            : QVariant();
             }},
        {.title = Tr::tr("Code"),
         .value = [this](int row) { return textAt(row); },
         .style =
             [this, muted](int row, int role) {
                 return role == Qt::ForegroundRole ? muted(row, role) : heatStyle(row, role, codeStrength);
             }},
    };
}

const RankedLine* SourcePanel::rankedAt(int row) const
{
    return m_rows[row].line < 0 ? nullptr : m_shown->ranked(m_rows[row].line);
}

QVariant SourcePanel::hitsAt(int row) const
{
    const int test = m_analysis.currentTest();
    const qint64 hits = test < 0 || m_rows[row].line < 0 ? 0 : hitCount(m_shown->run().tests[test], m_rows[row].line);
    return hits > 0 ? QVariant(hits) : QVariant();
}

QString SourcePanel::textAt(int row) const
{
    if (!m_text.empty())
        return m_text[row].text;
    const RankedLine* ranked = rankedAt(row);
    const QString rank = ranked != nullptr && ranked->heat > 0 ? Tr::tr("rank %1").arg(ranked->rankText()) : QString();
    return u' ' + (functionOf(m_shown->run(), m_rows[row].line) + u' ' + rank).trimmed();
}

QVariant SourcePanel::heatStyle(int row, int role, double strength) const
{
    const RankedLine* ranked = rankedAt(row);
    if (ranked == nullptr || ranked->heat == 0 || role != Qt::BackgroundRole)
        return {};
    // Most lines that a failing test runs score fairly well. Squaring lets the best stand out.
    return theme::mix(theme::heat(0), theme::heat(ranked->heat * ranked->heat), strength);
}

void SourcePanel::takeAnalysis()
{
    const LocalizationPtr previous = std::exchange(m_shown, m_analysis.localization());
    if (previous && m_shown && previous->spectrum->run == m_shown->spectrum->run) {
        m_table->model()->refresh();
        if (m_analysis.subject().pathOf(m_file) != m_path)
            showPlace(m_file, m_number);
        return;
    }
    m_reading.cancel();
    m_file.clear();
    m_path.clear();
    m_rows.clear();
    m_table->setRowCount(0);
    m_title->clear();
    m_findButton->hide();
    showColumns();
}

/// The counts take the room that the code needs in a small window, so they wait to be asked for.
void SourcePanel::showColumns()
{
    const bool showsCounts = m_showsCounts->isChecked() || m_text.empty();
    for (const int column : {HeatColumn, FailingColumn, PassingColumn})
        m_table->view()->setColumnHidden(column, !showsCounts);
    m_table->view()->setColumnHidden(HitsColumn, !showsCounts || m_analysis.currentTest() < 0);
}

void SourcePanel::showCurrentLine()
{
    if (const int line = m_analysis.currentLine(); line >= 0)
        showPlace(m_shown->run().files[m_shown->run().lines[line].file], m_shown->run().lines[line].number);
}

void SourcePanel::showPlace(const QString& file, int number)
{
    const QString path = m_analysis.subject().pathOf(file);
    m_number = number;
    if (file.isEmpty() || (file == m_file && path == m_path)) {
        selectNumber();
        return;
    }
    m_file = file;
    m_path = path;
    readFile();
}

void SourcePanel::readFile()
{
    // Editors save by replacing the file, which ends the watch.
    if (const QStringList watched = m_watcher.files(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (m_file.isEmpty())
        return;
    if (QFileInfo(m_path).isFile())
        m_watcher.addPath(m_path);
    m_reading.start(
        {},
        [run = m_analysis.subject().run, file = m_file, path = m_path](const Progress& progress) {
            const CurrentSource source = currentSource(*run, file, path);
            return std::pair(source, colouredSource(source.lines, file, progress));
        },
        [this](std::pair<CurrentSource, std::vector<SourceLine>> read) {
            showFile(std::move(read.first), std::move(read.second));
        });
}

void SourcePanel::showFile(CurrentSource source, std::vector<SourceLine> text)
{
    m_source = std::move(source);
    const Run& run = m_shown->run();
    m_text = std::move(text);
    m_rows.clear();
    qsizetype longest = 0;
    for (const SourceLine& line : m_text) {
        m_rows.push_back({static_cast<int>(m_rows.size()) + 1});
        longest = std::max(longest, line.text.size());
    }
    const qsizetype file = run.files.indexOf(m_file);
    for (const CodeLine& place : std::ranges::equal_range(run.lines, file, {}, &CodeLine::file)) {
        const auto line = static_cast<int>(&place - run.lines.data());
        if (m_text.empty())
            m_rows.push_back({place.number, line});
        else if (const int number = m_source.numberOf(place.number); number >= 1 && number <= std::ssize(m_rows))
            m_rows[number - 1].line = line;
    }
    m_table->setRowCount(static_cast<int>(m_rows.size()));
    QTableView* view = m_table->view();
    view->setColumnWidth(CodeColumn, static_cast<int>(longest + 2) * view->fontMetrics().horizontalAdvance(u'0'));
    m_title->setText(titleOf(*m_shown, m_file));
    m_title->setToolTip(plainToolTip(m_text.empty() ? m_file : m_path));
    m_findButton->setVisible(m_text.empty());
    showColumns();
    selectNumber();
}

void SourcePanel::selectNumber()
{
    const auto row = static_cast<int>(
        std::ranges::lower_bound(m_rows, m_source.numberNear(m_number), {}, &Row::number) - m_rows.begin());
    if (m_reading.isRunning() || row == std::ssize(m_rows) || row == m_table->currentRow())
        return;
    const QSignalBlocker blocker(m_table);
    if (m_table->selectRow(row))
        m_table->view()->scrollTo(m_table->view()->currentIndex(), QAbstractItemView::PositionAtCenter);
}

} // namespace tl

#include "ui/faults/cost_panel.h"

#include "ui/faults/charts/cost_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/table_panel.h"

#include <QHeaderView>
#include <QTableView>

namespace tl {

namespace {

/// Up to this many tests × lines, every detector is tried without being asked for.
constexpr std::size_t quicklyComparedCells = 200'000;

QVariant orNothing(std::optional<double> value)
{
    return value ? QVariant(*value) : QVariant();
}

/// In the order of costTableHeader().
QVariantList valuesOf(const CostRow& row)
{
    return {row.title(),        row.flagged,       orNothing(row.precision()), orNothing(row.recall()),
            row.allAtOnce.none, row.flipEach.most, row.allAtOnce.flip,         row.trimEach.most,
            row.allAtOnce.trim};
}

} // namespace

CostPanel::CostPanel(FaultAnalysis& analysis)
    : m_analysis(analysis), m_empty(new EmptyState), m_content(new QWidget),
      m_table(new TablePanel("costs", Tr::tr("Cost"), columns())), m_chart(new CostChart),
      m_costing(analysis.session().jobs(), this)
{
    m_table->hideBar();
    m_table->setPlaceholder(Tr::tr("Working out the costs…"));
    m_table->view()->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->view()->horizontalHeader()->setStretchLastSection(true);
    auto* views = new QStackedWidget;
    views->addWidget(m_chart);
    views->addWidget(m_table);

    QAction* asTable = scopedAction(this, "costsAsTable", "table", Tr::tr("Table"));
    asTable->setCheckable(true);
    connect(asTable, &QAction::toggled, views, [views](bool isTable) { views->setCurrentIndex(isTable ? 1 : 0); });
    QAction* compare =
        scopedAction(this, "compareDetectors", "play", Tr::tr("Compare all detectors"), {}, [this] { compareAll(); });
    m_compareButton = toolButton(compare, Qt::ToolButtonTextBesideIcon);
    QLabel* caption = mutedLabel(Tr::tr("The share of the lines that one reads before a faulty one"));
    caption->setToolTip(plainToolTip(costTableCaption()));
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QWidget;
    QHBoxLayout* row = rowOf({caption, m_compareButton, toolButton(asTable, Qt::ToolButtonTextBesideIcon)}, bar);
    row->setStretch(0, 1);
    row->setContentsMargins(4, 4, 0, 0);
    columnOf({bar, views}, m_content)->setSpacing(4);

    m_empty->setContent("faults", Tr::tr("Mark a faulty line"),
                        Tr::tr("Once you know the fault, select its line and press F. This tab then shows how well "
                               "each CC detector did, and what flipping and trimming would have cost."));
    addWidget(m_empty);
    addWidget(m_content);
    connect(&analysis, &FaultAnalysis::analysed, this, &CostPanel::catchUp);
    connect(&m_costing, &Task::cancelled, this, [this] {
        m_compareButton->show();
        m_table->setPlaceholder(Tr::tr("Cancelled."));
    });
}

std::vector<CostRow> CostPanel::rows() const
{
    return m_shown == m_analysis.localization() ? m_rows : std::vector<CostRow>();
}

std::vector<TableColumn> CostPanel::columns()
{
    std::vector<TableColumn> columns;
    for (const QString& title : costTableHeader()) {
        const auto at = std::ssize(columns);
        columns.push_back({.title = title,
                           .value = [this, at](int row) { return valuesOf(m_rows[row])[at]; },
                           .text = [this, at](int row) { return costTableRow(m_rows[row])[at]; },
                           .help = costTableCaption()});
    }
    return columns;
}

void CostPanel::showEvent(QShowEvent* event)
{
    QStackedWidget::showEvent(event);
    catchUp();
}

void CostPanel::catchUp()
{
    const LocalizationPtr& localization = m_analysis.localization();
    if (m_asked == localization)
        return;
    m_costing.cancel();
    m_asked.reset();
    showRows({});
    const bool hasCosts = localization && localization->costs;
    setCurrentWidget(hasCosts ? m_content : m_empty);
    if (!hasCosts || !isVisible())
        return;

    m_asked = localization;
    m_compareButton->show();
    m_table->setPlaceholder(Tr::tr("Working out the costs…"));
    m_costing.start(
        Tr::tr("Costing"), [localization](const Progress& progress) { return costRowOf(*localization, progress); },
        [this](const CostRow& row) {
            showRows({row});
            if (m_asked->verdicts.size() * m_asked->lines.size() <= quicklyComparedCells)
                compareAll();
        });
}

void CostPanel::compareAll()
{
    m_compareButton->hide();
    m_costing.start(
        Tr::tr("Comparing the detectors"),
        [localization = m_asked](const Progress& progress) { return compareDetectors(localization, progress); },
        [this](std::vector<CostRow> rows) { showRows(std::move(rows)); });
}

void CostPanel::showRows(std::vector<CostRow> rows)
{
    m_shown = m_asked;
    m_rows = std::move(rows);
    m_table->setRowCount(static_cast<int>(m_rows.size()));
    m_chart->setRows(m_rows);
}

} // namespace tl

#include "ui/widgets/table_panel.h"

#include "ui/widgets/cell_delegate.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_export.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QTableView>
#include <QTimer>

namespace tl {

namespace {

/// Beyond this many rows, filtering waits for a pause in the typing.
constexpr int instantFilterRows = 20'000;

} // namespace

TablePanel::TablePanel(const QString& objectName, const QString& title, std::vector<TableColumn> columns)
    : m_model(new TableModel(std::move(columns), this)), m_view(new QTableView), m_bar(new QWidget),
      m_filter(searchBox(objectName + "Filter", Tr::tr("Filter"))), m_count(mutedLabel()), m_placeholder(mutedLabel()),
      m_menu(new QMenu(this))
{
    setObjectName(objectName + "Panel");
    m_view->setObjectName(objectName);
    m_view->setAccessibleName(title);
    m_filter->setAccessibleName(Tr::tr("Filter: %1").arg(title));
    m_filter->setMinimumWidth(90);
    m_filter->installEventFilter(this);
    m_controls = rowOf({m_filter, m_count, menuButton("more", Tr::tr("Copy and export"), m_menu)}, m_bar);
    m_controls->setStretch(0, 1);
    columnOf({m_bar, m_view}, this);
    setFocusProxy(m_view);
    setUpView();
    setUpActions();

    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(200);
    const auto filter = [this] { keepingCurrentRow([this] { m_model->setFilterText(m_filter->text()); }); };
    connect(pause, &QTimer::timeout, this, filter);
    connect(m_filter, &QLineEdit::textChanged, this, [this, pause, filter](const QString& text) {
        pause->stop();
        if (m_model->ownerRowCount() > instantFilterRows && !text.isEmpty())
            pause->start();
        else
            filter();
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, &TablePanel::showCount);
    showCount();
}

void TablePanel::setUpView()
{
    m_view->setModel(m_model);
    m_view->setItemDelegate(new CellDelegate(this));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setTabKeyNavigation(false);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setAlternatingRowColors(true);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_placeholder->setWordWrap(true);
    columnOf({m_placeholder}, m_view->viewport())->setContentsMargins(12, 4, 12, 4);

    QHeaderView* header = m_view->horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    for (int at = 0; at < m_model->columnCount(); ++at) {
        const TableColumn& column = m_model->column(at);
        if (column.width == 0) {
            header->setSectionResizeMode(at, QHeaderView::Stretch);
        } else {
            header->resizeSection(at, std::max(column.width * fontMetrics().horizontalAdvance('0') + 12,
                                               fontMetrics().horizontalAdvance(column.title) + 16));
        }
    }
    connect(header, &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) { keepingCurrentRow([&] { m_model->sort(column, order); }); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                // Gaining the focus makes the first row current, and would leave it unselected.
                if (!m_view->selectionModel()->hasSelection() && QGuiApplication::mouseButtons() == Qt::NoButton)
                    m_view->selectionModel()->select(current, QItemSelectionModel::Select | QItemSelectionModel::Rows);
                emit currentRowChanged(currentRow());
            });
    connect(m_view, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit rowActivated(m_model->ownerRow(index.row())); });
}

void TablePanel::setUpActions()
{
    m_endOfRowActions = m_menu->addSeparator();
    QAction* copy = scopedAction(m_view, "copyRows", "copy", Tr::tr("&Copy rows"), QKeySequence::Copy,
                                 [this] { copyRows(this, *m_model, selectedRows()); });
    m_export = scopedAction(this, "exportTable", "export", Tr::tr("&Export “%1” as CSV…").arg(m_view->accessibleName()),
                            {}, [this] { exportTable(this, *m_model, m_view->accessibleName()); });
    QAction* find = scopedAction(this, "filterTable", "search", Tr::tr("&Filter"), QKeySequence::Find, [this] {
        m_bar->show();
        m_filter->setFocus();
        m_filter->selectAll();
    });
    m_menu->addActions({copy, m_export, find});

    // The view would move within the row.
    scopedAction(m_view, "firstRow", {}, {}, Qt::Key_Home, [this] { selectFirstRow(); });
    scopedAction(m_view, "lastRow", {}, {}, Qt::Key_End, [this] {
        if (m_model->rowCount() > 0)
            selectRow(m_model->ownerRow(m_model->rowCount() - 1));
    });

    // Headers take no focus, so the keyboard sorts from here.
    QMenu* sorting = m_menu->addMenu(Tr::tr("&Sort by"));
    for (int at = 0; at < m_model->columnCount(); ++at) {
        sorting->addAction(m_model->column(at).title, this, [at, header = m_view->horizontalHeader()] {
            const bool ascends =
                header->sortIndicatorSection() == at && header->sortIndicatorOrder() == Qt::AscendingOrder;
            header->setSortIndicator(at, ascends ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& place) { m_menu->popup(m_view->viewport()->mapToGlobal(place)); });
}

void TablePanel::addRowAction(QAction* action)
{
    m_menu->insertAction(m_endOfRowActions, action);
}

void TablePanel::addControl(QWidget* control)
{
    m_controls->insertWidget(m_controls->indexOf(m_count), control);
}

void TablePanel::hideBar()
{
    m_bar->hide();
}

void TablePanel::setPlaceholder(const QString& text)
{
    m_placeholderText = text;
    showCount();
}

void TablePanel::setRowCount(int count)
{
    m_model->setRowCount(count);
}

void TablePanel::setRowFilter(std::function<bool(int)> keep)
{
    keepingCurrentRow([&] { m_model->setRowFilter(std::move(keep)); });
}

int TablePanel::currentRow() const
{
    const QModelIndex current = m_view->currentIndex();
    return current.isValid() ? m_model->ownerRow(current.row()) : -1;
}

std::vector<int> TablePanel::selectedRows() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    }
    std::ranges::sort(rows);
    for (int& row : rows)
        row = m_model->ownerRow(row);
    return rows;
}

bool TablePanel::selectRow(int row)
{
    const QModelIndex index = m_model->index(m_model->shownRow(row), 0);
    if (!index.isValid())
        return false;
    m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_view->scrollTo(index);
    return true;
}

void TablePanel::selectFirstRow()
{
    if (m_model->rowCount() > 0)
        selectRow(m_model->ownerRow(0));
}

bool TablePanel::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape && !m_filter->text().isEmpty())
        m_filter->clear();
    else if (key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter)
        return QWidget::eventFilter(watched, event);
    if (currentRow() < 0)
        selectFirstRow();
    m_view->setFocus();
    return true;
}

void TablePanel::keepingCurrentRow(const std::function<void()>& change)
{
    const int row = currentRow();
    change();
    QSignalBlocker blocker(this);
    const bool kept = row < 0 || selectRow(row);
    blocker.unblock();
    if (!kept)
        emit currentRowChanged(-1);
}

void TablePanel::showCount()
{
    const int shown = m_model->rowCount();
    const int all = m_model->ownerRowCount();
    const QLocale locale;
    m_count->setText(shown == all ? locale.toString(all)
                                  : Tr::tr("%1 of %2").arg(locale.toString(shown), locale.toString(all)));
    m_placeholder->setText(all > 0 && !m_filter->text().isEmpty() ? Tr::tr("No row matches the filter.")
                                                                  : m_placeholderText);
    m_placeholder->setVisible(shown == 0);
}

} // namespace tl

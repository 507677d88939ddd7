#pragma once

#include <QAbstractTableModel>
#include <QColor>

#include <functional>
#include <vector>

namespace tl {

/// A piece of a score bar; the shares of a cell's pieces add up to at most 1.
struct BarPart {
    double share = 0;
    QColor colour;
};

/// How a table shows one column. `row` is always the owner's own index, whatever the order on the screen.
struct TableColumn {
    QString title;
    /// What is sorted, copied and exported: a number or a QString, or nothing for an empty cell.
    std::function<QVariant(int row)> value;
    /// In digits. The columns of width 0 share the room that is left.
    int width = 0;
    /// What is shown, where the value will not do. A double otherwise shows `decimals` places.
    std::function<QString(int row)> text = {};
    int decimals = 2;
    /// The header's tooltip.
    QString help = {};
    /// Answers Qt's other roles, such as Qt::DecorationRole or Qt::FontRole. Qt::ToolTipRole is plain text.
    std::function<QVariant(int row, int role)> style = {};
    /// A bar beside the text.
    std::function<std::vector<BarPart>(int row)> bar = {};
    /// Whether the filter box looks at its text.
    bool searched = true;
};

/// Shows its owner's rows through TableColumns. It sorts and filters by itself, since QSortFilterProxyModel
/// takes seconds over 100,000 rows. The owner calls setRowCount() or refresh() as soon as its rows change.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(std::vector<TableColumn> columns, QObject* parent);

    const TableColumn& column(int index) const { return m_columns[index]; }

    /// Starts again from the owner's rows, under the current order and filters.
    void setRowCount(int count);
    /// Shows changed values, leaving the rows where they are.
    void refresh();
    void refreshRow(int ownerRow);
    /// Keeps the rows that have all the words in their text columns.
    void setFilterText(const QString& words);
    void setRowFilter(std::function<bool(int row)> keep);

    int ownerRowCount() const { return static_cast<int>(m_order.size()); }
    int ownerRow(int shownRow) const { return m_shown[shownRow]; }
    /// −1 if it is filtered out.
    int shownRow(int ownerRow) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Column −1 restores the owner's order.
    void sort(int column, Qt::SortOrder order) override;

private:
    QString textOf(int row, const TableColumn& column) const;
    bool isNumeric(int column) const;
    void sortRows();
    void filterRows();

    std::vector<TableColumn> m_columns;
    std::vector<int> m_order;
    std::vector<int> m_shown;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QStringList m_words;
    std::function<bool(int)> m_keep;
};

} // namespace tl

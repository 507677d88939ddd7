#include "ui/widgets/table_model.h"

#include "ui/widgets/controls.h"

#include <limits>
#include <numeric>

namespace tl {

namespace {

bool isText(const QVariant& value)
{
    return value.typeId() == QMetaType::QString;
}

template <typename KeyOf>
void sortBy(std::vector<int>& rows, Qt::SortOrder order, KeyOf keyOf)
{
    std::vector<decltype(keyOf(0))> keys;
    keys.reserve(rows.size());
    for (const int row : rows)
        keys.push_back(keyOf(row));
    std::stable_sort(rows.begin(), rows.end(),
                     [&](int a, int b) { return order == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a]; });
}

} // namespace

TableModel::TableModel(std::vector<TableColumn> columns, QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns))
{
}

void TableModel::setRowCount(int count)
{
    beginResetModel();
    m_order.resize(count);
    sortRows();
    filterRows();
    endResetModel();
}

void TableModel::refresh()
{
    if (!m_shown.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void TableModel::refreshRow(int ownerRow)
{
    if (const int row = shownRow(ownerRow); row >= 0)
        emit dataChanged(index(row, 0), index(row, columnCount() - 1));
}

void TableModel::setFilterText(const QString& words)
{
    m_words = words.split(' ', Qt::SkipEmptyParts);
    setRowFilter(m_keep);
}

void TableModel::setRowFilter(std::function<bool(int)> keep)
{
    beginResetModel();
    m_keep = std::move(keep);
    filterRows();
    endResetModel();
}

int TableModel::shownRow(int ownerRow) const
{
    const auto found = std::ranges::find(m_shown, ownerRow);
    return found == m_shown.end() ? -1 : static_cast<int>(found - m_shown.begin());
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TableColumn& shown = m_columns[index.column()];
    const int row = m_shown[index.row()];
    if (role == Qt::DisplayRole)
        return textOf(row, shown);

    QVariant styled = shown.style ? shown.style(row, role) : QVariant();
    if (role == Qt::ToolTipRole && styled.isValid())
        return plainToolTip(styled.toString());
    if (role == Qt::TextAlignmentRole && !styled.isValid())
        return ((isText(shown.value(row)) ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
    return styled;
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return m_columns[section].title;
    case Qt::ToolTipRole:
        return plainToolTip(m_columns[section].help);
    case Qt::TextAlignmentRole:
        return ((isNumeric(section) && !m_columns[section].bar ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter)
            .toInt();
    default:
        return {};
    }
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column < columnCount() ? column : -1;
    m_sortOrder = order;
    setRowCount(ownerRowCount());
}

QString TableModel::textOf(int row, const TableColumn& column) const
{
    if (column.text)
        return column.text(row);
    const QVariant value = column.value(row);
    if (!value.isValid() || isText(value))
        return value.toString();
    if (value.typeId() == QMetaType::Double || value.typeId() == QMetaType::Float)
        return QLocale().toString(value.toDouble(), 'f', column.decimals);
    return QLocale().toString(value.toLongLong());
}

bool TableModel::isNumeric(int column) const
{
    return !m_order.empty() && !isText(m_columns[column].value(0));
}

void TableModel::sortRows()
{
    std::iota(m_order.begin(), m_order.end(), 0);
    if (m_sortColumn < 0)
        return;
    const auto& valueOf = m_columns[m_sortColumn].value;
    if (std::ranges::any_of(m_order, [&](int row) { return isText(valueOf(row)); })) {
        sortBy(m_order, m_sortOrder, [&](int row) { return valueOf(row).toString().toCaseFolded(); });
        return;
    }
    // Empty cells come last either way.
    const double last = (m_sortOrder == Qt::AscendingOrder ? 1 : -1) * std::numeric_limits<double>::infinity();
    sortBy(m_order, m_sortOrder, [&](int row) {
        const QVariant value = valueOf(row);
        return value.isValid() ? value.toDouble() : last;
    });
}

void TableModel::filterRows()
{
    std::vector<const TableColumn*> searched;
    for (int at = 0; at < columnCount(); ++at) {
        const bool readsAsText = !isNumeric(at) || (m_columns[at].text && m_columns[at].width == 0);
        if (readsAsText && m_columns[at].searched)
            searched.push_back(&m_columns[at]);
    }
    const auto hasWord = [&](int row, const QString& word) {
        return std::ranges::any_of(searched, [&](const TableColumn* shown) {
            return textOf(row, *shown).contains(word, Qt::CaseInsensitive);
        });
    };
    m_shown.clear();
    for (const int row : m_order) {
        if ((!m_keep || m_keep(row)) &&
            std::ranges::all_of(m_words, [&](const QString& word) { return hasWord(row, word); }))
            m_shown.push_back(row);
    }
}

} // namespace tl

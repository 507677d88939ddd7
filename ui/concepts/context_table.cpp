#include "ui/concepts/context_table.h"

#include "core/base/tr.h"
#include "ui/session/places.h"
#include "ui/widgets/cell_delegate.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QTableView>

namespace tl {

namespace {

enum ContextColumn { BeforeColumn, MatchColumn, AfterColumn, SourceColumn };

/// Cuts text at its start, keeping the words next to the term, or a path's file name.
class TailDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        CellDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideLeft;
    }
};

QFont matchFont()
{
    QFont font;
    font.setWeight(QFont::DemiBold);
    return font;
}

QVariant cellStyle(const ContextLine& line, ContextColumn column, int role)
{
    if (role == Qt::ToolTipRole)
        return u"%1%2%3\n\n%4\n%5"_s
            .arg(line.before, line.match, line.after, line.origin.title, placeOf(line.origin.location))
            .trimmed();
    if (role == Qt::TextAlignmentRole && column == BeforeColumn)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role == Qt::TextAlignmentRole && column == MatchColumn)
        return static_cast<int>(Qt::AlignCenter);
    if (role == Qt::FontRole && column == MatchColumn)
        return matchFont();
    if (role == Qt::ForegroundRole && column == MatchColumn)
        return theme::colour(theme::Hue::Blue);
    if (role == Qt::ForegroundRole && column == SourceColumn)
        return theme::mutedText();
    return {};
}

} // namespace

ContextTable::ContextTable() : TablePanel("contexts", Tr::tr("The term in context"), columns())
{
    hideBar();
    view()->setItemDelegateForColumn(BeforeColumn, new TailDelegate(this));
    view()->setItemDelegateForColumn(SourceColumn, new TailDelegate(this));
    view()->horizontalHeader()->hide();
}

std::vector<TableColumn> ContextTable::columns()
{
    const auto column = [this](const QString& title, ContextColumn place, int width, auto textOf) {
        return TableColumn{
            .title = title,
            .value = [this, textOf](int row) { return QString(std::invoke(textOf, m_lines[row])).simplified(); },
            .width = width,
            .style = [this, place](int row, int role) { return cellStyle(m_lines[row], place, role); }};
    };
    return {column(Tr::tr("Before"), BeforeColumn, 0, &ContextLine::before),
            column(Tr::tr("Term"), MatchColumn, 8, &ContextLine::match),
            column(Tr::tr("After"), AfterColumn, 0, &ContextLine::after),
            column(Tr::tr("Source"), SourceColumn, 13,
                   [](const ContextLine& line) { return line.origin.title.section('/', -1); })};
}

void ContextTable::setLines(std::vector<ContextLine> lines)
{
    constexpr int padding = 16;
    m_lines = std::move(lines);
    setRowCount(static_cast<int>(m_lines.size()));
    QSet<QString> spellings;
    for (const ContextLine& line : m_lines)
        spellings.insert(line.match.simplified());
    const QFontMetrics metrics(matchFont());
    int widest = 0;
    for (const QString& spelling : spellings)
        widest = std::max(widest, metrics.horizontalAdvance(spelling));
    view()->setColumnWidth(MatchColumn, widest + padding);
    view()->scrollToTop();
}

} // namespace tl

#include "ui/recommend/result_table.h"

#include "core/base/tr.h"
#include "core/draft/script.h"
#include "core/recommend/reason.h"
#include "ui/recommend/path_style.h"
#include "ui/widgets/cell_delegate.h"

#include <QHeaderView>
#include <QPainter>
#include <QTableView>

namespace tl {

namespace {

enum Column { Rank, Name, Score, Chance, Parameters, Description };

/// Paints a function in two lines: its name and parameters, and under them its description.
class FunctionDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        CellDelegate::paint(painter, option, index);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QColor plain = option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
        const QColor muted = isSelected ? plain : theme::mutedText();
        const auto write = [&](QRect& room, int column, const QFont& font, const QColor& colour) {
            const QFontMetrics metrics(font);
            const QString text = metrics.elidedText(index.siblingAtColumn(column).data().toString(),
                                                    column == Name ? Qt::ElideLeft : Qt::ElideRight, room.width());
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, text);
            room.setLeft(room.left() + metrics.horizontalAdvance(text) + 1);
        };
        QRect upper = option.rect.adjusted(4, 3, -4, -option.rect.height() / 2);
        QRect lower = upper.translated(0, upper.height());
        if (index.siblingAtColumn(Description).data().toString().isEmpty())
            upper = upper.united(lower);
        QFont strong = option.font;
        strong.setWeight(QFont::DemiBold);
        painter->save();
        write(upper, Name, strong, plain);
        write(upper, Parameters, option.font, muted);
        write(lower, Description, option.font, muted);
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        CellDelegate::initStyleOption(option, index);
        option->text.clear();
    }
};

} // namespace

ResultTable::ResultTable() : TablePanel("results", Tr::tr("Recommended functions"), makeColumns())
{
    hideBar();
    view()->setItemDelegateForColumn(Name, new FunctionDelegate(this));
    view()->hideColumn(Parameters);
    view()->hideColumn(Description);
    view()->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 10);
}

// It runs before the members are made, and only the columns that it returns read them.
std::vector<TableColumn> ResultTable::makeColumns()
{
    const auto result = [this](int row) -> const Recommendation& { return m_consultation->answer.results[row]; };
    const auto function = [this](int row) -> const Function& { return m_consultation->functionOf(row); };
    const auto bar = [result](int row) {
        std::vector<BarPart> parts;
        parts.reserve(allPathKinds.size());
        for (const PathKind kind : allPathKinds)
            parts.push_back({result(row).parts[kind] / result(0).score, theme::colour(hueOf(kind))});
        return parts;
    };
    const auto partsTip = [result](int row, int role) -> QVariant {
        if (role != Qt::ToolTipRole)
            return {};
        QStringList lines;
        for (const PathKind kind : allPathKinds)
            lines << Tr::tr("%1: %2").arg(titleOf(kind), QLocale().toString(result(row).parts[kind], 'f', 2));
        return lines.join(u'\n');
    };
    return {{.title = u"#"_s, .value = [](int row) { return row + 1; }, .width = 3},
            {.title = Tr::tr("Function"), .value = [function](int row) { return function(row).name; }},
            {.title = Tr::tr("Score"),
             .value = [result](int row) { return result(row).score; },
             .width = 15,
             .style = partsTip,
             .bar = bar},
            {.title = Tr::tr("Chance"),
             .value = [result](int row) { return result(row).probability; },
             .width = 7,
             .text = [result](int row) { return u"%1%"_s.arg(qRound(100 * result(row).probability)); },
             .help = Tr::tr("The estimated chance that the step needs this function.")},
            {.title = Tr::tr("Parameters"), .value = [function](int row) { return parameterListOf(function(row)); }},
            {.title = Tr::tr("Description"),
             .value = [function](int row) { return function(row).description.simplified(); }}};
}

void ResultTable::showAnswer(const ConsultationPtr& consultation)
{
    const bool isSameStep = m_consultation && m_consultation->step() == consultation->step() && currentRow() >= 0;
    const QString selected = isSameStep ? m_consultation->functionOf(currentRow()).name : QString();
    m_consultation = consultation;
    const auto count = static_cast<int>(consultation->answer.results.size());
    setPlaceholder(consultation->current < 0 ? Tr::tr("The functions that implement the step appear here as you type.")
                                             : remarksOn(consultation->answer));
    setRowCount(count);
    for (int row = 0; row < count; ++row) {
        if (consultation->functionOf(row).name == selected && selectRow(row))
            return;
    }
    selectFirstRow();
}

void ResultTable::selectProposed()
{
    selectRow(0);
    for (int row = 1; row < std::ssize(m_consultation->answer.proposed); ++row)
        view()->selectionModel()->select(model()->index(model()->shownRow(row), 0),
                                         QItemSelectionModel::Select | QItemSelectionModel::Rows);
}

} // namespace tl

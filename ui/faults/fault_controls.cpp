#include "ui/faults/fault_controls.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QComboBox>
#include <QTableView>

namespace tl {

namespace {

void toggleMarks(FaultAnalysis& analysis, std::vector<int> lines, LineMark mark)
{
    std::erase_if(lines, [&](int line) { return line < 0 || analysis.localization()->ranked(line) == nullptr; });
    if (lines.empty())
        analysis.session().notify(Tr::tr("Only a ranked line can be marked."));
    else
        analysis.toggleMarks(lines, mark);
}

} // namespace

QVariant markStyle(const Localization& localization, const RankedLine& entry, int role)
{
    const auto styled = [role](const QString& iconName, theme::Hue hue, const QString& tip) {
        return role == Qt::DecorationRole ? QVariant(icon(iconName, hue)) : role == Qt::ToolTipRole ? tip : QVariant();
    };
    if (entry.isFaulty)
        return styled("faults", theme::Hue::Red, Tr::tr("You marked it as faulty. That only measures the ranking."));
    if (entry.isInnocent)
        return styled("accept", theme::Hue::Green, Tr::tr("You marked it as innocent, so it ranks last."));
    if (localization.isTraced[entry.line])
        return styled("warning", theme::Hue::Purple, Tr::tr("A failure's stack trace names this line."));
    return {};
}

void addMarkActions(TablePanel* table, FaultAnalysis& analysis, const std::function<int(int row)>& lineOf)
{
    const auto add = [&](LineMark mark, const QString& name, const QString& iconName, const QString& text,
                         Qt::Key key) {
        QAction* action = scopedAction(table->view(), table->view()->objectName() + name, iconName, text, key,
                                       [table, &analysis, lineOf, mark] {
                                           std::vector<int> lines = table->selectedRows();
                                           std::ranges::transform(lines, lines.begin(), lineOf);
                                           toggleMarks(analysis, lines, mark);
                                       });
        table->addRowAction(action);
        table->addControl(toolButton(action));
    };
    add(LineMark::Innocent, "Innocent", "accept", Tr::tr("Mark or unmark as &innocent"), Qt::Key_I);
    add(LineMark::Faulty, "Faulty", "faults", Tr::tr("Mark or unmark as fau&lty"), Qt::Key_F);
}

} // namespace tl

#include "ui/faults/fault_controls.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QComboBox>
#include <QTableView>

namespace tl {

namespace {

std::vector<int> selectedLines(const TablePanel& table, FaultAnalysis& analysis,
                               const std::function<int(int row)>& lineOf)
{
    std::vector<int> lines = table.selectedRows();
    std::ranges::transform(lines, lines.begin(), lineOf);
    std::erase_if(lines, [&](int line) { return line < 0 || analysis.localization()->ranked(line) == nullptr; });
    if (lines.empty())
        analysis.session().notify(Tr::tr("Select a line that a test runs first."));
    return lines;
}

} // namespace

QVariant markStyle(const Localization& localization, const RankedLine& entry, int role)
{
    const auto styled = [role](const QString& iconName, theme::Hue hue, const QString& tip) {
        return role == Qt::DecorationRole ? QVariant(icon(iconName, hue)) : role == Qt::ToolTipRole ? tip : QVariant();
    };
    if (entry.isFaulty)
        return styled("faults", theme::Hue::Red,
                      Tr::tr("You marked it as faulty, so the passing tests that run it are CC."));
    if (entry.isInnocent)
        return styled("accept", theme::Hue::Green, Tr::tr("You marked it as innocent, so it ranks last."));
    if (localization.isTraced[entry.line])
        return styled("warning", theme::Hue::Purple, Tr::tr("A failure's stack trace names this line."));
    return {};
}

void addSentence(DetailText& text, const QString& sentence)
{
    for (bool isCode = false; const QString& part : sentence.split(u'`')) {
        if (std::exchange(isCode, !isCode))
            text.code(part);
        else
            text.text(part);
    }
}

void addEditLink(DetailText& text, FaultAnalysis& analysis, const QString& file, int line)
{
    text.text(u" "_s).quietLink(u"✎"_s, Tr::tr("Open in the editor"),
                                [&analysis, file, line] { analysis.edit(file, std::max(1, line)); });
}

std::vector<int> linesOfFunctionAt(const Localization& localization, int line)
{
    const qint64 function = unitOf(localization.run(), line, Level::Function);
    std::vector<int> lines;
    for (const RankedLine& entry : localization.lines) {
        if (entry.line == line ||
            (function >= 0 && unitOf(localization.run(), entry.line, Level::Function) == function))
            lines.push_back(entry.line);
    }
    return lines;
}

void addLineActions(TablePanel* table, FaultAnalysis& analysis, const std::function<int(int row)>& lineOf)
{
    using Lines = std::vector<int>;
    const auto add = [&](const QString& name, const QString& iconName, const QString& text, const QKeySequence& key,
                         const std::function<void(const Lines&)>& act) {
        QAction* action = scopedAction(
            table->view(), table->view()->objectName() + name, iconName, text, key, [table, &analysis, lineOf, act] {
                if (const Lines lines = selectedLines(*table, analysis, lineOf); !lines.empty())
                    act(lines);
            });
        table->addRowAction(action);
        if (!iconName.isEmpty())
            table->addControl(toolButton(action));
    };
    add("Innocent", "accept", Tr::tr("Mark or unmark as &innocent"), Qt::Key_I,
        [&analysis](const Lines& lines) { analysis.toggleMarks(lines, LineMark::Innocent); });
    add("Faulty", "faults", Tr::tr("Mark or unmark as fau&lty"), Qt::Key_F,
        [&analysis](const Lines& lines) { analysis.toggleMarks(lines, LineMark::Faulty); });
    add("Edit", "edit", Tr::tr("&Open in the editor"), Qt::Key_E,
        [&analysis](const Lines& lines) { analysis.editLine(lines.front()); });
    add("Try", {}, Tr::tr("&Try changes of this line"), Qt::Key_T,
        [&analysis](const Lines& lines) { analysis.requestExperiments(lines); });
    add("TryFunction", {}, Tr::tr("Try changes of this f&unction"), QKeyCombination(Qt::SHIFT, Qt::Key_T),
        [&analysis](const Lines& lines) {
            analysis.requestExperiments(linesOfFunctionAt(*analysis.localization(), lines.front()));
        });
}

} // namespace tl

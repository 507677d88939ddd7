#include "ui/sources/case_preview.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>

namespace tl {

CasePreview::CasePreview()
{
    const QStringList titles{Tr::tr("Case"), Tr::tr("Step"), Tr::tr("Expected result"), Tr::tr("Functions")};
    setObjectName("previewCases");
    setAccessibleName(Tr::tr("The cases as they will be read"));
    setColumnCount(static_cast<int>(titles.size()));
    setHorizontalHeaderLabels(titles);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setWordWrap(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
}

void CasePreview::setCases(const std::vector<ManualCase>& cases)
{
    enum { Title, Action, Expected, Functions };
    constexpr int mostRows = 1000;
    constexpr int longestText = 1000;
    const auto show = [this](int column, const QString& text) {
        auto* cell = new QTableWidgetItem(text.left(longestText).simplified());
        cell->setToolTip(plainToolTip(cell->text()));
        setItem(rowCount() - 1, column, cell);
        return cell;
    };
    QFont bold = font();
    bold.setBold(true);
    bool namesFunctions = false;
    setRowCount(0);
    for (const ManualCase& manual : cases) {
        for (std::size_t at = 0; at < manual.steps.size() && rowCount() < mostRows; ++at) {
            const Step& step = manual.steps[at];
            const bool isResult = step.role == StepRole::Check && step.functions.isEmpty();
            if (at == 0 || !isResult || item(rowCount() - 1, Expected))
                insertRow(rowCount());
            if (at == 0)
                show(Title, manual.title)->setFont(bold);
            show(isResult ? Expected : Action, step.text);
            if (!step.functions.isEmpty())
                show(Functions, step.functions.join(u", "));
            namesFunctions |= !step.functions.isEmpty();
        }
    }
    setColumnHidden(Functions, !namesFunctions);
}

} // namespace tl

#include "ui/concepts/merge_dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/table_panel.h"

#include <QAction>

namespace tl {

MergeDialog::MergeDialog(MergePlan plan, QWidget* parent)
    : Dialog("mergeDialog", Tr::tr("Merge decisions"), parent), m_plan(std::move(plan)), m_conflicts(makeTable())
{
    okButton()->setText(Tr::tr("Merge"));
    resize(720, 460);

    const std::size_t news = m_plan.news.decisions.size() + m_plan.news.relations.size();
    QLabel* summary = plainLabel(Tr::tr("New: %1. Agreed: %2. In conflict: %3. Ours stands unless you take theirs.")
                                     .arg(news)
                                     .arg(m_plan.agreed)
                                     .arg(m_plan.conflicts.size()));
    body()->addWidget(summary);
    body()->addWidget(m_conflicts);
    m_conflicts->addControl(choiceButton("keepOurs", Tr::tr("Keep ours"), Qt::Key_O, false));
    m_conflicts->addControl(choiceButton("takeTheirs", Tr::tr("Take theirs"), Qt::Key_T, true));
    m_conflicts->setRowCount(static_cast<int>(m_plan.conflicts.size()));
    m_conflicts->selectFirstRow();
    m_conflicts->setFocus();
}

TablePanel* MergeDialog::makeTable()
{
    const auto side = [this](const QString& title, QString Conflict::*verdict, bool theirs) {
        const auto style = [this, theirs](int row, int role) -> QVariant {
            if (m_plan.conflicts[row].takeTheirs == theirs)
                return role == Qt::DecorationRole ? QVariant(icon("accept", theme::Hue::Green)) : QVariant();
            return role == Qt::ForegroundRole ? QVariant(theme::mutedText()) : QVariant();
        };
        return TableColumn{.title = title,
                           .value = [this, verdict](int row) { return m_plan.conflicts[row].*verdict; },
                           .style = style};
    };
    return new TablePanel("conflicts", Tr::tr("Conflicts"),
                          {{Tr::tr("Term"), [this](int row) { return m_plan.conflicts[row].subject; }},
                           side(Tr::tr("Ours"), &Conflict::ours, false),
                           side(Tr::tr("Theirs"), &Conflict::theirs, true)});
}

QWidget* MergeDialog::choiceButton(const QString& objectName, const QString& text, Qt::Key key, bool takeTheirs)
{
    QAction* action = scopedAction(this, objectName, {}, text, key, [this, takeTheirs] {
        for (const int row : m_conflicts->selectedRows())
            m_plan.conflicts[row].takeTheirs = takeTheirs;
        m_conflicts->model()->refresh();
    });
    m_conflicts->addRowAction(action);
    return toolButton(action, Qt::ToolButtonTextOnly);
}

} // namespace tl

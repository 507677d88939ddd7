#include "ui/concepts/effect_bar.h"

#include "ui/session/places.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/table_panel.h"

#include <QAction>

namespace tl {

EffectBar::EffectBar(Session& session)
    : m_session(session), m_text(oneLineLabel()),
      m_list(
          scopedAction(this, "listChanges", "table", Tr::tr("Show the steps"), Qt::Key_W, [this] { listChanges(); })),
      m_undo(scopedAction(this, "undoDecision", "back", Tr::tr("Undo"), {},
                          [this] { m_session.undoStack().setIndex(m_session.undoStack().index() - m_decisions); }))
{
    m_text->setObjectName("reviewEffect");
    rowOf({m_text, toolButton(m_list, Qt::ToolButtonTextBesideIcon), toolButton(m_undo, Qt::ToolButtonTextBesideIcon)},
          this)
        ->setStretch(0, 1);
    showEffect({}, 0);
    connect(&session.undoStack(), &QUndoStack::indexChanged, this,
            [this] { say(Tr::tr("Working out what this changes…")); });
}

void EffectBar::say(const QString& text)
{
    m_text->setText(text);
    m_list->setEnabled(false);
    m_undo->setEnabled(false);
}

void EffectBar::showEffect(const std::optional<ReviewEffect>& effect, int decisions)
{
    if (!effect) {
        say(Tr::tr("After each decision, this line says how many steps got another answer."));
        return;
    }
    const QString cause = decisions == 1  ? m_session.undoStack().undoText().replace(u"&&"_s, u"&"_s)
                          : decisions > 1 ? Tr::tr("The last %1 decisions").arg(decisions)
                                          : Tr::tr("After undoing");
    say(Tr::tr("%1: %2").arg(cause, describeEffect(*effect)));
    m_changes = effect->changes;
    m_decisions = decisions;
    m_list->setEnabled(!m_changes.empty());
    m_undo->setEnabled(decisions > 0);
}

void EffectBar::listChanges()
{
    const auto changes = std::make_shared<const std::vector<ChangedStep>>(m_changes);
    const auto answer = [changes](const QString& title, QString ChangedStep::*name, double ChangedStep::*probability) {
        const auto text = [=](int row) {
            const ChangedStep& change = changes->at(row);
            return (change.*name).isEmpty()
                       ? Tr::tr("Nothing fits")
                       : u"%1%  %2"_s.arg(QString::number(qRound(100 * change.*probability)), change.*name);
        };
        return TableColumn{
            .title = title, .value = [=](int row) { return changes->at(row).*name; }, .width = 34, .text = text};
    };
    auto* table = new TablePanel(
        "changedSteps", Tr::tr("Steps whose answer changed"),
        {{.title = Tr::tr("Answer"),
          .value = [changes](int row) { return titleOf(changes->at(row).verdict); },
          .width = 9},
         {.title = Tr::tr("Step"), .value = [changes](int row) { return changes->at(row).text.simplified(); }},
         answer(Tr::tr("Before"), &ChangedStep::before, &ChangedStep::probabilityBefore),
         answer(Tr::tr("After"), &ChangedStep::after, &ChangedStep::probabilityAfter)});
    table->setRowCount(static_cast<int>(changes->size()));
    table->selectFirstRow();
    addPlaceAction(table, m_session, [changes, snapshot = m_session.snapshot()](int row) {
        return locationOfStep(*snapshot, changes->at(row).text);
    });
    auto* dialog = new Dialog("changesDialog", Tr::tr("Steps whose answer changed"), this, QDialogButtonBox::Close);
    dialog->body()->addWidget(table, 1);
    dialog->body()->addWidget(
        wrapping(mutedLabel(Tr::tr("A past step is better if its first answer became right. A step of the backlog is "
                                   "better if its answer became clearly more confident."))));
    connect(table, &TablePanel::rowActivated, this, [this, dialog, changes](int row) {
        dialog->close();
        m_session.go({Screen::Recommend, Link::Kind::Step, changes->at(row).text});
    });
    dialog->resize(1080, 540);
    dialog->open();
}

} // namespace tl

#include "ui/drafts/case_dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"

#include <QPlainTextEdit>

namespace tl {

void typeCase(QWidget* parent, Backlog& backlog, const BacklogCase& earlier)
{
    const QString label = earlier.isTyped() ? Tr::tr("Rewrite the case") : Tr::tr("New case");
    auto* title = new QLineEdit(earlier.content.title);
    title->setObjectName("caseTitle");
    title->setPlaceholderText(Tr::tr("It names the test"));
    auto* steps = new QPlainTextEdit(stepsAsTyped(earlier));
    steps->setObjectName("caseText");
    steps->setTabChangesFocus(true);
    steps->setPlaceholderText(Tr::tr("Type or paste one step a line. Numbers and bullets are left out."));
    QLabel* count = mutedLabel();

    auto* dialog = new Dialog("caseDialog", label, parent);
    QFormLayout* form = dialog->addForm();
    form->addRow(Tr::tr("&Title"), title);
    form->addRow(Tr::tr("&Steps"), steps);
    form->addRow(QString(), count);
    QPushButton* ok = dialog->okButton();
    ok->setText(Tr::tr("&Draft"));
    scopedAction(dialog, "draftTypedCase", {}, {}, QKeySequence("Ctrl+Return"), [ok] { ok->click(); });

    const auto showCount = [=] {
        const qint64 found = std::ssize(typedCase({}, steps->toPlainText()).content.steps);
        ok->setEnabled(found > 0);
        count->setText(counted(found, Tr::tr("%1 step"), Tr::tr("%1 steps")) + u" · "_s +
                       Tr::tr("Ctrl+Enter drafts the case"));
    };
    showCount();
    QObject::connect(steps, &QPlainTextEdit::textChanged, dialog, showCount);
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &backlog] {
        const BacklogCase typed = typedCase(title->text(), steps->toPlainText(), earlier);
        backlog.change(label, typed);
        backlog.session().go(linkToCase(typed.name));
    });
    dialog->resize(680, 420);
    dialog->open();
}

} // namespace tl

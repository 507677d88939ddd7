#include "ui/widgets/dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/focus_order.h"

namespace tl {

namespace {

constexpr int gap = 10;

} // namespace

Dialog::Dialog(const QString& objectName, const QString& title, QWidget* parent,
               QDialogButtonBox::StandardButtons buttons)
    : QDialog(parent), m_body(columnOf({})), m_buttons(new QDialogButtonBox(buttons))
{
    setObjectName(objectName);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(440);

    m_body->setSpacing(gap);
    QVBoxLayout* column = columnOf({m_buttons}, this);
    column->insertLayout(0, m_body, 1);
    column->setContentsMargins(16, 16, 16, 12);
    column->setSpacing(gap + 4);

    if (QPushButton* ok = okButton()) {
        ok->setObjectName("confirm");
        ok->setDefault(true);
    }
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QFormLayout* Dialog::addForm()
{
    auto* form = new QFormLayout;
    form->setSpacing(gap);
    m_body->addLayout(form);
    return form;
}

void Dialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (focusWidget() == nullptr)
        moveFocus(*this, 1, FocusStop::Control);
}

bool Dialog::focusNextPrevChild(bool next)
{
    return moveFocus(*this, next ? 1 : -1, FocusStop::Control);
}

QLineEdit* askText(QWidget* parent, const QString& title, const QList<QWidget*>& above, const QString& suggestion,
                   std::function<void(const QString&)> done)
{
    auto* dialog = new Dialog("question", title, parent);
    auto* field = new QLineEdit(suggestion);
    field->setObjectName("answer");
    field->setAccessibleName(title);
    field->selectAll();
    for (QWidget* widget : above + QList<QWidget*>{field})
        dialog->body()->addWidget(widget);

    const auto allowOk = [dialog, field] { dialog->okButton()->setEnabled(!field->text().trimmed().isEmpty()); };
    allowOk();
    QObject::connect(field, &QLineEdit::textChanged, dialog, allowOk);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [field, done = std::move(done)] { done(field->text().trimmed()); });
    dialog->open();
    field->setFocus();
    return field;
}

} // namespace tl

#include "ui/drafts/value_form.h"

#include "ui/drafts/step_style.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace tl {

ValueForm::ValueForm()
{
    setObjectName("stepValues");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    makeFields({});
}

void ValueForm::showValues(const std::vector<DraftedValue>& values, bool isNewStep)
{
    const auto isSame = [](const Field& field, const DraftedValue& value) {
        return field.value.parameter == value.parameter;
    };
    if (isNewStep || !std::ranges::equal(m_fields, values, isSame))
        makeFields(values);
    for (std::size_t at = 0; at < values.size(); ++at) {
        Field& field = m_fields[at];
        field.value = values[at];
        const StepState state = field.value.isOpen ? StepState::Open : StepState::Settled;
        field.mark->setPixmap(iconOf(state).pixmap(QSize(16, 16), devicePixelRatio()));
        field.mark->setToolTip(titleOf(state));
        field.box->setAccessibleDescription(titleOf(state));
        if (field.box->hasFocus() || field.box->lineEdit()->isModified())
            continue;
        QStringList choices = QStringList{field.value.code} + field.value.alternatives;
        choices.removeDuplicates();
        field.box->clear();
        field.box->addItems(choices);
    }
}

void ValueForm::makeFields(const std::vector<DraftedValue>& values)
{
    if (isAncestorOf(window()->focusWidget()))
        emit left();
    m_fields.clear();
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins(2, 8, 2, 0);
    grid->setVerticalSpacing(4);
    for (int row = 0; const DraftedValue& value : values) {
        QComboBox* box = choiceBox(u"value_"_s + value.parameter, value.parameter, {}, 10);
        box->setEditable(true);
        box->setCompleter(nullptr);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setFont(theme::codeFont());
        box->installEventFilter(this);
        m_fields.push_back({value, new QLabel, box});
        grid->addWidget(m_fields.back().mark, row, 0);
        grid->addWidget(plainLabel(value.parameter), row, 1);
        grid->addWidget(box, row++, 2);
        const QString& parameter = value.parameter;
        connect(box->lineEdit(), &QLineEdit::textEdited, this,
                [this, parameter](const QString& code) { emit typed(parameter, code.trimmed()); });
        connect(box, &QComboBox::textActivated, this,
                [this, parameter](const QString& code) { emit accepted(parameter, code); });
    }
    if (values.empty())
        grid->addWidget(mutedLabel(Tr::tr("This step has no values.")), 0, 2);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    // One of its own events may have led here.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(form);
}

bool ValueForm::edit()
{
    if (!m_fields.empty() && !editOpenValue(0)) {
        m_fields.front().box->setFocus(Qt::TabFocusReason);
        ensureWidgetVisible(m_fields.front().box);
    }
    return !m_fields.empty();
}

bool ValueForm::editOpenValue(std::size_t from)
{
    for (std::size_t at = from; at < m_fields.size(); ++at) {
        if (m_fields[at].value.isOpen) {
            m_fields[at].box->setFocus(Qt::TabFocusReason);
            return true;
        }
    }
    return false;
}

void ValueForm::accept(const Field& field)
{
    field.box->lineEdit()->setModified(false);
    emit accepted(field.value.parameter, field.box->currentText().trimmed());
}

bool ValueForm::eventFilter(QObject* watched, QEvent* event)
{
    const auto field = std::ranges::find(m_fields, watched, &Field::box);
    if (field == m_fields.end())
        return QScrollArea::eventFilter(watched, event);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (event->type() == QEvent::FocusIn)
        ensureWidgetVisible(field->box);
    if (event->type() == QEvent::FocusOut && field->box->lineEdit()->isModified())
        accept(*field);
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    const std::size_t next = field - m_fields.begin() + 1;
    if (field->value.isOpen || field->box->lineEdit()->isModified())
        accept(*field);
    if (!editOpenValue(next))
        emit left();
    return true;
}

} // namespace tl

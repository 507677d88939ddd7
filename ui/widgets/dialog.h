#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <functional>

namespace tl {

/// A column of content above a row of buttons. It deletes itself when it closes.
class Dialog : public QDialog {
public:
    Dialog(const QString& objectName, const QString& title, QWidget* parent,
           QDialogButtonBox::StandardButtons buttons = QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    QVBoxLayout* body() const { return m_body; }
    /// Adds a form to the body.
    QFormLayout* addForm();
    QDialogButtonBox* buttons() const { return m_buttons; }
    /// The OK button, which is named "confirm"; null if there is none.
    QPushButton* okButton() const { return m_buttons->button(QDialogButtonBox::Ok); }

protected:
    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QVBoxLayout* m_body;
    QDialogButtonBox* m_buttons;
};

/// Opens a dialog with `above` over a field for one line, and returns the field, which is named "answer".
/// `done` runs only on OK, with a text that is not blank.
QLineEdit* askText(QWidget* parent, const QString& title, const QList<QWidget*>& above, const QString& suggestion,
                   std::function<void(const QString&)> done);

} // namespace tl

#include "ui/concepts/term_dialog.h"

#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QCompleter>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace tl {

namespace {

enum Relationship { Same, Narrower, Broader, Associated };

/// Opens a dialog with `above` over a field for one term, and returns the field.
QLineEdit* openDialog(QWidget* parent, const QString& title, const QList<QWidget*>& above,
                      std::function<void(const QString&)> done)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(380);
    auto* field = new QLineEdit;
    field->setObjectName("termField");
    field->setAccessibleName(Tr::tr("Term"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setObjectName("confirmTerm");
    ok->setEnabled(false);
    QVBoxLayout* column = columnOf(above + QList<QWidget*>{field, buttons}, dialog);
    column->setContentsMargins(16, 16, 16, 12);
    column->setSpacing(10);

    QObject::connect(field, &QLineEdit::textChanged, ok,
                     [ok](const QString& text) { ok->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [field, done = std::move(done)] { done(field->text().simplified()); });
    dialog->open();
    field->setFocus();
    return field;
}

QCompleter* conceptCompleter(const Graph& graph, QObject* parent)
{
    QStringList concepts;
    for (const Node& node : graph.nodes()) {
        if (node.kind == NodeKind::Concept)
            concepts.append(node.name);
    }
    auto* completer = new QCompleter(concepts, parent);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    return completer;
}

} // namespace

void askNewTerm(QWidget* parent, const QString& suggestion, std::function<void(const QString&)> done)
{
    QLabel* note = plainLabel(Tr::tr("A word or phrase, spelled as it should be shown:"));
    QLineEdit* field = openDialog(parent, Tr::tr("Add a term"), {note}, std::move(done));
    field->setText(suggestion);
    field->selectAll();
}

void askRelatedTerm(QWidget* parent, const Graph& graph, const QString& term,
                    std::function<void(RelationKind, const QString&, const QString&)> done)
{
    auto* relationship = new QComboBox;
    relationship->setObjectName("relationship");
    relationship->setAccessibleName(Tr::tr("Relation"));
    relationship->addItems({Tr::tr("means the same as"), Tr::tr("is a kind of (broader term)"),
                            Tr::tr("has the kind (narrower term)"), Tr::tr("is associated with")});
    const auto relate = [relationship, term, done = std::move(done)](const QString& other) {
        const int chosen = relationship->currentIndex();
        if (chosen == Broader)
            done(RelationKind::Hyponym, other, term);
        else if (chosen == Narrower)
            done(RelationKind::Hyponym, term, other);
        else
            done(chosen == Same ? RelationKind::Synonym : RelationKind::Association, term, other);
    };
    QLineEdit* field = openDialog(parent, Tr::tr("Add a relation"), {headingLabel(term, 1.2), relationship}, relate);
    field->setCompleter(conceptCompleter(graph, field));
}

} // namespace tl

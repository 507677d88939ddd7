#include "ui/concepts/term_dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"

#include <QComboBox>
#include <QCompleter>

namespace tl {

namespace {

enum Relationship { Same, Narrower, Broader, Associated };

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
    askText(parent, Tr::tr("Add a term"), {note}, suggestion, std::move(done));
}

void askSynonym(QWidget* parent, const Graph& graph, const QString& term, std::function<void(const QString&)> done)
{
    QLineEdit* field = askText(parent, Tr::tr("Add a relation"),
                               {headingLabel(term, 1.2), plainLabel(Tr::tr("means the same as"))}, {}, std::move(done));
    field->setCompleter(conceptCompleter(graph, field));
}

void askRelatedTerm(QWidget* parent, const Graph& graph, const QString& term,
                    std::function<void(RelationKind, const QString&, const QString&)> done)
{
    QComboBox* relationship = choiceBox("relationship", Tr::tr("Relation"),
                                        {Tr::tr("means the same as"), Tr::tr("is a kind of (broader term)"),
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
    QLineEdit* field = askText(parent, Tr::tr("Add a relation"), {headingLabel(term, 1.2), relationship}, {}, relate);
    field->setCompleter(conceptCompleter(graph, field));
}

} // namespace tl

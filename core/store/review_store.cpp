#include "core/store/review_store.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/function_references.h"
#include "core/text/words.h"

#include <QSet>

namespace tl {
namespace {

template <typename Enum>
Enum named(const QStringList& names, const QString& name, const ProjectFile& project)
{
    const qsizetype index = names.indexOf(name);
    if (index < 0)
        throw Error(Tr::tr("The review in this project is damaged: '%1' means nothing here.").arg(name),
                    project.path());
    return static_cast<Enum>(index);
}

/// The part of a node's name that names a function: a function's own, or a parameter's owner. Others have no owner.
QString& functionIn(NodeName& node)
{
    return node.kind == NodeKind::Function ? node.name : node.owner;
}

QString identityIn(NodeName node, const ProjectFile& project)
{
    return functionIn(node).isEmpty() ? QString() : identityOfFunction(project, functionIn(node));
}

QString storedName(NodeName node, const QString& identity)
{
    if (!identity.isEmpty())
        functionIn(node) = identity;
    return QStringList{nameOf(node.kind), node.owner, node.kind == NodeKind::Concept ? foldKey(node.name) : node.name}
        .join(u'\t');
}

/// Each with its key in the table, oldest first.
std::vector<std::pair<QString, RelationEdit>> storedEdits(const ProjectFile& project)
{
    std::vector<std::pair<QString, RelationEdit>> edits;
    for (Statement row = project.query(
             "SELECT kind, removed, source_kind, source_name, source_owner, source_identity, target_kind, "
             "target_name, target_owner, target_identity, pair FROM relation_edit ORDER BY turn, pair");
         row.next();) {
        const auto nodeAt = [&](int column) {
            NodeName node{named<NodeKind>(nodeKindNames(), row.text(column), project), row.text(column + 1),
                          row.text(column + 2)};
            functionIn(node) = currentFunctionName(project, row.text(column + 3), functionIn(node));
            return node;
        };
        edits.emplace_back(row.text(10), RelationEdit{named<RelationKind>(relationKindNames(), row.text(0), project),
                                                      nodeAt(2), nodeAt(6), row.integer(1) != 0});
    }
    return edits;
}

std::vector<Dismissal> storedDismissals(const ProjectFile& project)
{
    std::vector<Dismissal> dismissals;
    for (Statement row = project.query("SELECT kind, terms FROM dismissal ORDER BY kind, terms"); row.next();)
        dismissals.push_back({row.text(0), row.text(1).split(u'\n')});
    return dismissals;
}

} // namespace

Review loadReview(const ProjectFile& project)
{
    Review review;
    project.read([&] {
        for (Statement row = project.query("SELECT term, state FROM decision ORDER BY turn, folded"); row.next();)
            review.decisions.push_back({row.text(0), named<TermState>(termStateNames(), row.text(1), project)});
        for (auto& [pair, edit] : storedEdits(project))
            review.relations.push_back(std::move(edit));
        review.dismissals = storedDismissals(project);
    });
    return settled(std::move(review));
}

void withdrawReview(ProjectFile& project, const Review& part)
{
    project.write([&] {
        Review reopened = {part.decisions, {}};
        for (Decision& decision : reopened.decisions)
            decision.state = TermState::Pending;
        appendReview(project, reopened);
        QSet<quint64> keys;
        for (const RelationEdit& edit : part.relations)
            keys.insert(pairKey(edit.source, edit.target));
        for (const Dismissal& dismissal : part.dismissals)
            keys.insert(dismissal.key());
        for (const auto& [pair, edit] : storedEdits(project)) {
            if (keys.contains(pairKey(edit.source, edit.target)))
                project.run("DELETE FROM relation_edit WHERE pair = ?", pair);
        }
        for (const Dismissal& dismissal : storedDismissals(project)) {
            if (keys.contains(dismissal.key()))
                project.run("DELETE FROM dismissal WHERE kind = ? AND terms = ?", dismissal.kind,
                            dismissal.terms.join(u'\n'));
        }
    });
}

void appendReview(ProjectFile& project, const Review& change)
{
    project.write([&] {
        qint64 turn = project.integer("SELECT max(turn) FROM decision");
        Statement decide = project.prepare("INSERT OR REPLACE INTO decision VALUES (?, ?, ?, ?)");
        for (const Decision& decision : change.decisions)
            decide.run(foldKey(decision.term), decision.term, nameOf(decision.state), ++turn);

        turn = project.integer("SELECT max(turn) FROM relation_edit");
        Statement relate =
            project.prepare("INSERT OR REPLACE INTO relation_edit VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        for (const RelationEdit& edit : change.relations) {
            const QString source = identityIn(edit.source, project);
            const QString target = identityIn(edit.target, project);
            const auto [first, second] =
                std::minmax({storedName(edit.source, source), storedName(edit.target, target)});
            relate.run(first + u'\n' + second, nameOf(edit.kind), nameOf(edit.source.kind), edit.source.name,
                       edit.source.owner, nameOf(edit.target.kind), edit.target.name, edit.target.owner, edit.removed,
                       ++turn, source, target);
        }
        for (const Dismissal& dismissal : change.dismissals)
            project.run("INSERT OR IGNORE INTO dismissal VALUES (?, ?)", dismissal.kind, dismissal.terms.join(u'\n'));
    });
}

} // namespace tl

#include "core/store/review_store.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/text/words.h"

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

QString storedName(const NodeName& node)
{
    return QStringList{nameOf(node.kind), node.owner, node.kind == NodeKind::Concept ? foldKey(node.name) : node.name}
        .join(u'\t');
}

QString storedPair(const RelationEdit& edit)
{
    const auto [first, second] = std::minmax({storedName(edit.source), storedName(edit.target)});
    return first + u'\n' + second;
}

} // namespace

Review loadReview(const ProjectFile& project)
{
    Review review;
    project.read([&] {
        for (Statement row = project.query("SELECT term, state FROM decision ORDER BY turn, folded"); row.next();)
            review.decisions.push_back({row.text(0), named<TermState>(termStateNames(), row.text(1), project)});
        for (Statement row =
                 project.query("SELECT kind, source_kind, source_name, source_owner, target_kind, target_name, "
                               "target_owner, removed FROM relation_edit ORDER BY turn, pair");
             row.next();) {
            const auto nodeAt = [&](int column) {
                return NodeName{named<NodeKind>(nodeKindNames(), row.text(column), project), row.text(column + 1),
                                row.text(column + 2)};
            };
            review.relations.push_back({named<RelationKind>(relationKindNames(), row.text(0), project), nodeAt(1),
                                        nodeAt(4), row.integer(7) != 0});
        }
    });
    return settled(std::move(review));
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
            project.prepare("INSERT OR REPLACE INTO relation_edit VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        for (const RelationEdit& edit : change.relations) {
            relate.run(storedPair(edit), nameOf(edit.kind), nameOf(edit.source.kind), edit.source.name,
                       edit.source.owner, nameOf(edit.target.kind), edit.target.name, edit.target.owner, edit.removed,
                       ++turn);
        }
    });
}

} // namespace tl

#include "core/reviewing/review_merge.h"

#include "core/base/tr.h"
#include "core/reviewing/review_csv.h"
#include "core/store/review_store.h"
#include "core/text/key_map.h"
#include "core/text/tokens.h"

namespace tl {
namespace {

bool agree(const RelationEdit& one, const RelationEdit& other)
{
    if (one.removed || other.removed)
        return one.removed == other.removed;
    return one.kind == other.kind &&
           (one.kind != RelationKind::Hyponym || termKey(one.source.name) == termKey(other.source.name));
}

QString verdictText(TermState state)
{
    return state == TermState::Rejected ? Tr::tr("rejected")
           : state == TermState::Added  ? Tr::tr("added")
                                        : Tr::tr("accepted");
}

QString verdictText(const RelationEdit& edit)
{
    if (edit.removed)
        return Tr::tr("unrelated");
    if (edit.isMeaning())
        return Tr::tr("means the function");
    if (edit.kind == RelationKind::Hyponym)
        return Tr::tr("%1 is broader").arg(edit.target.name);
    return edit.kind == RelationKind::Synonym ? Tr::tr("synonyms") : Tr::tr("associated");
}

} // namespace

MergePlan planMerge(const ProjectFile& project, const QString& path, const QString& encoding)
{
    const Review theirs = readReview(path, encoding);
    const Review ours = loadReview(project);
    KeyMap<const Decision*> ourDecisions;
    for (const Decision& decision : ours.decisions)
        ourDecisions.add(termKey(decision.term), &decision);
    KeyMap<const RelationEdit*> ourEdits;
    for (const RelationEdit& edit : ours.relations)
        ourEdits.add(pairKey(edit.source, edit.target), &edit);

    MergePlan plan;
    for (const Decision& decision : theirs.decisions) {
        const Decision* own = ourDecisions.value(termKey(decision.term));
        if (!own)
            plan.news.decisions.push_back(decision);
        else if (isSameVerdict(own->state, decision.state))
            ++plan.agreed;
        else
            plan.conflicts.push_back(
                {own->term, verdictText(own->state), verdictText(decision.state), {{decision}, {}}});
    }
    for (const RelationEdit& edit : theirs.relations) {
        const RelationEdit* own = ourEdits.value(pairKey(edit.source, edit.target));
        if (!own)
            plan.news.relations.push_back(edit);
        else if (agree(*own, edit))
            ++plan.agreed;
        else
            plan.conflicts.push_back(
                {own->source.name + u" – "_s + own->target.name, verdictText(*own), verdictText(edit), {{}, {edit}}});
    }
    return plan;
}

void applyMerge(ProjectFile& project, const MergePlan& plan)
{
    project.write([&] {
        appendReview(project, plan.news);
        for (const Conflict& conflict : plan.conflicts) {
            if (conflict.takeTheirs)
                appendReview(project, conflict.change);
        }
    });
}

} // namespace tl

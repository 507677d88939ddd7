#include "core/reviewing/review.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/review_store.h"
#include "core/text/tokens.h"

namespace tl {

QString checkedTerm(const QString& written, const Location& location)
{
    constexpr int longestTerm = 200;
    constexpr int shownOfLongTerm = 40;
    const QString term = written.simplified();
    if (term.size() > longestTerm) {
        throw Error(Tr::tr("A term has at most %1 characters, but '%2…' has more.")
                        .arg(QString::number(longestTerm), term.first(shownOfLongTerm)),
                    location.file, location.line);
    }
    if (termKey(term) == 0)
        throw Error(Tr::tr("A term cannot be blank."), location.file, location.line);
    return term;
}

void decideTerms(ProjectFile& project, const QStringList& terms, TermState state)
{
    Review change;
    for (const QString& term : terms)
        change.decisions.push_back({checkedTerm(term), state});
    appendReview(project, change);
}

void relateTerms(ProjectFile& project, RelationKind kind, const QString& source, const QString& target)
{
    const RelationEdit edit = {
        kind, {NodeKind::Concept, checkedTerm(source)}, {NodeKind::Concept, checkedTerm(target)}};
    if (termKey(source) == termKey(target))
        throw Error(Tr::tr("'%1' and '%2' are one term already.").arg(edit.source.name, edit.target.name));
    appendReview(project, {{}, {edit}});
}

RelationEdit meaningEdit(const QString& phrase, const QString& function, const Location& location)
{
    return {RelationKind::Related,
            {NodeKind::Function, function.trimmed()},
            {NodeKind::Concept, checkedTerm(phrase, location)}};
}

void giveMeaning(ProjectFile& project, const QString& phrase, const QString& function)
{
    appendReview(project, {{}, {meaningEdit(phrase, function)}});
}

void removeRelation(ProjectFile& project, RelationKind kind, const NodeName& source, const NodeName& target)
{
    appendReview(project, {{}, {{kind, source, target, true}}});
}

} // namespace tl

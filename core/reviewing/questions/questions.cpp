#include "core/reviewing/questions/finders.h"

#include "core/base/tr.h"
#include "core/reviewing/review.h"
#include "core/store/plumbing_store.h"
#include "core/store/review_store.h"

namespace tl {

const QStringList& questionKindNames()
{
    static const QStringList names = {u"synonym"_s, u"twins"_s, u"plumbing"_s};
    return names;
}

Dismissal Question::dismissal() const
{
    return {questionKindNames()[static_cast<int>(kind)], terms};
}

double QuestionSource::needOf(const SurveyedStep& step)
{
    constexpr double ofImplementedStep = 0.2;
    return (step.isManual ? 1 : ofImplementedStep) * (1 - (step.results.empty() ? 0 : step.results[0].probability));
}

QString wordingOf(const Question& question)
{
    const QStringList& terms = question.terms;
    switch (question.kind) {
    case Question::Kind::Synonym:
        return Tr::tr("Does “%1” mean “%2”?").arg(terms[0], terms[1]);
    case Question::Kind::Twins:
        return Tr::tr("Does “%1” mean %2 or %3?").arg(terms[0], terms[1], terms[2]);
    case Question::Kind::Plumbing:
        break;
    }
    return Tr::tr("Is %1 plumbing, never to be suggested?").arg(terms[0]);
}

std::vector<Question> findQuestions(const Knowledge& knowledge, const Survey& survey, const Progress& progress)
{
    constexpr std::size_t mostQuestions = 300;
    QuestionSource source = {survey, {}, progress};
    for (const Dismissal& dismissal : knowledge.review.dismissals)
        source.settled.insert(dismissal.key());
    for (const RelationEdit& edit : knowledge.review.relations)
        source.settled.insert(
            Question{Question::Kind::Synonym, {edit.source.name, edit.target.name}, {}, {}}.dismissal().key());

    std::vector<Question> questions;
    for (QuestionFinder* find : {findSynonymQuestions, findTwinQuestions, findPlumbingQuestions}) {
        progress.report(Tr::tr("Looking for questions"));
        std::ranges::move(find(source), std::back_inserter(questions));
    }
    std::ranges::sort(questions, [](const Question& one, const Question& other) {
        return std::tie(other.worth, one.terms) < std::tie(one.worth, other.terms);
    });
    questions.resize(std::min(questions.size(), mostQuestions));
    return questions;
}

void answerQuestion(ProjectFile& project, const Question& question, Reply reply)
{
    const QStringList& terms = question.terms;
    if (reply == Reply::No)
        appendReview(project, {.decisions = {}, .relations = {}, .dismissals = {question.dismissal()}});
    else if (question.kind == Question::Kind::Synonym)
        relateTerms(project, RelationKind::Synonym, terms[0], terms[1]);
    else if (question.kind == Question::Kind::Twins)
        giveMeaning(project, terms[0], terms[reply == Reply::Yes ? 1 : 2]);
    else
        markPlumbing(project, {terms[0], question.identity}, true);
}

} // namespace tl

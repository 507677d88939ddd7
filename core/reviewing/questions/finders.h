#pragma once

#include "core/reviewing/questions/questions.h"

#include <QSet>

namespace tl {

/// What each kind of question is found from.
struct QuestionSource {
    const Survey& survey;
    /// The keys of the dismissals of all that has been answered.
    QSet<quint64> settled;
    const Progress& progress;

    bool isOpen(const Question& question) const { return !settled.contains(question.dismissal().key()); }
    /// How much a better answer to a step is needed: most where it is of the backlog and has no confident one.
    static double needOf(const SurveyedStep& step);
};

using QuestionFinder = std::vector<Question>(const QuestionSource& source);

QuestionFinder findSynonymQuestions;
QuestionFinder findTwinQuestions;
QuestionFinder findPlumbingQuestions;

} // namespace tl

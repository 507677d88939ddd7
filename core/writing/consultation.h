#pragma once

#include "core/recommend/recommender.h"

#include <QHash>

namespace tl {

/// A step or a whole test case, as it stands in the query box.
struct QueryInput {
    QString text;
    /// The line that the user is at, from 0. A blank one stands for the step before it.
    int line = 0;
    /// By a step's text: the functions that the user has picked for it.
    QHash<QString, QStringList> picked = {};
    RecommendOptions options = {};
    /// The steps that the user has just confirmed, oldest first. They are context, as if they stood above the text.
    std::vector<CaseStep> confirmed = {};
};

/// What goes with a result.
struct Advice {
    QString call;
    std::vector<SimilarStep> similarSteps;
};

/// All that the window shows for an input.
struct Consultation {
    /// Made the answer, whose numbers refer to its corpus and graph.
    Recommender recommender;
    RecommendOptions options;
    /// Each with the functions that were picked, or else its best.
    std::vector<CaseStep> steps = {};
    /// The step that the answer is for; −1 if there is none.
    int current = -1;
    Answer answer = {};
    /// By result.
    std::vector<Advice> advice = {};
    QString script = {};
    /// How many confirmed steps were the context of the answer.
    int contextSteps = 0;

    QString step() const { return current < 0 ? QString() : steps[current].text; }
    const Function& functionOf(int result) const
    {
        return recommender.corpus().functions[answer.results[result].function];
    }
};

using ConsultationPtr = std::shared_ptr<const Consultation>;

ConsultationPtr consult(const Recommender& recommender, const QueryInput& input, const Progress& progress = {});

} // namespace tl

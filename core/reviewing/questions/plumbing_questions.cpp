// A function that many unrelated steps call on the side, and that none of them names, may be plumbing.

#include "core/base/tr.h"
#include "core/recommend/project_index.h"
#include "core/reviewing/questions/finders.h"

namespace tl {
namespace {

constexpr int leastUses = 8;
constexpr double leastFiles = 3;
constexpr double leastShareOnTheSide = 0.7;
constexpr double mostShareNamed = 0.2;

} // namespace

std::vector<Question> findPlumbingQuestions(const QuestionSource& source)
{
    const ProjectIndex& index = source.survey.recommender.index();
    const StepIndex& steps = index.steps;
    std::vector<std::vector<const SurveyedStep*>> suggestedFor(index.functions.size());
    for (const SurveyedStep& step : source.survey.steps) {
        for (const Recommendation& result : step.results)
            suggestedFor[result.function].push_back(&step);
    }

    std::vector<Question> questions;
    for (int function = 0; function < index.functions.size(); ++function) {
        const std::span<const int> uses = steps.stepsUsing[function];
        if (std::ssize(uses) < leastUses || steps.spreads[function] < std::log1p(leastFiles) ||
            suggestedFor[function].empty())
            continue;
        const auto shareThat = [&](const auto& holds) {
            return static_cast<double>(std::ranges::count_if(uses, holds)) / static_cast<double>(uses.size());
        };
        const double onTheSide = shareThat([&](int step) { return steps.uses.lengthOf(step) > 1; });
        const double named = shareThat([&](int step) {
            return std::ranges::any_of(index.functions.nameWords[function], [&](TermId word) {
                return index.vocabulary.conceptOf(word) && std::ranges::binary_search(steps.terms[step], word);
            });
        });
        if (onTheSide < leastShareOnTheSide || named > mostShareNamed)
            continue;
        const Function& candidate = index.corpus->functions[function];
        Question question = {
            Question::Kind::Plumbing,
            {candidate.name},
            Tr::tr("%1 past steps use it, %2% of them beside other functions, and %3% have a word of its name.")
                .arg(QString::number(uses.size()), QString::number(qRound(100 * onTheSide)),
                     QString::number(qRound(100 * named))),
            {}};
        question.identity = candidate.definition.identity;
        for (const SurveyedStep* step : suggestedFor[function]) {
            question.steps.push_back(step->node);
            question.worth += QuestionSource::needOf(*step);
        }
        // The more steps lean on a function, the less likely it is to be mere plumbing.
        question.worth = 0.3 * onTheSide * (1 - named) * std::sqrt(question.worth);
        if (source.isOpen(question))
            questions.push_back(std::move(question));
    }
    return questions;
}

} // namespace tl

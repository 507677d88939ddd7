#include "core/project/consultation.h"

#include "core/recommend/script.h"

namespace tl {

namespace {

constexpr int similarStepsShown = 4;

} // namespace

ConsultationPtr consult(const Recommender& recommender, const Draft& draft, const Progress& progress)
{
    const auto result = std::make_shared<Consultation>(Consultation{recommender, draft.options});
    std::vector<CaseStep> steps = splitCase(draft.text);
    if (steps.empty())
        return result;
    for (CaseStep& step : steps)
        step.functions = draft.picked.value(step.text);
    const auto stepsSoFar = static_cast<int>(splitCase(draft.text.section(u'\n', 0, draft.line)).size());
    result->current = std::max(0, stepsSoFar - 1);

    const Query query = {steps[result->current].text, {steps.begin(), steps.begin() + result->current}};
    result->answer = recommender.recommend(query, draft.options);
    for (const Recommendation& found : result->answer.results) {
        progress.check();
        result->advice.push_back({callOf(recommender, found.function),
                                  recommender.similarSteps(query.step, found.function, similarStepsShown)});
    }

    RecommendOptions onlyBest = draft.options;
    onlyBest.top = 1;
    onlyBest.paths = 0;
    result->steps = withBestFunctions(recommender, steps, recommender.recommendCase(steps, onlyBest, progress));
    result->script = scriptOf(recommender, result->steps);
    return result;
}

} // namespace tl

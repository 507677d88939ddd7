#include "core/writing/consultation.h"

#include "core/draft/script.h"

namespace tl {

namespace {

constexpr int similarStepsShown = 4;

} // namespace

ConsultationPtr consult(const Recommender& recommender, const QueryInput& input, const Progress& progress)
{
    const auto result = std::make_shared<Consultation>(Consultation{recommender, input.options});
    std::vector<CaseStep> steps = splitCase(input.text);
    if (steps.empty())
        return result;
    for (CaseStep& step : steps)
        step.functions = input.picked.value(step.text);
    const auto stepsSoFar = static_cast<int>(splitCase(input.text.section(u'\n', 0, input.line)).size());
    result->current = std::max(0, stepsSoFar - 1);

    std::vector<CaseStep> context = input.confirmed;
    std::erase_if(context,
                  [&](const CaseStep& step) { return std::ranges::count(steps, step.text, &CaseStep::text) > 0; });
    Query query = {steps[result->current].text, context};
    query.previous.insert(query.previous.end(), steps.begin(), steps.begin() + result->current);
    result->contextSteps = static_cast<int>(
        std::ranges::count_if(query.previous, [](const CaseStep& step) { return !step.functions.isEmpty(); }));
    result->answer = recommender.recommend(query, input.options);
    for (const Recommendation& found : result->answer.results) {
        progress.check();
        result->advice.push_back({callOf(recommender, found.function),
                                  recommender.similarSteps(query.step, found.function, similarStepsShown)});
    }

    RecommendOptions onlyBest = input.options;
    onlyBest.top = 1;
    onlyBest.paths = 0;
    context.insert(context.end(), steps.begin(), steps.end());
    const std::vector<Answer> answers = recommender.recommendCase(context, onlyBest, progress);
    result->steps = withBestFunctions(recommender, steps, std::span(answers).last(steps.size()));
    result->script = scriptOf(recommender, result->steps);
    return result;
}

} // namespace tl

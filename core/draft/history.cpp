#include "core/draft/history.h"

#include "core/base/tr.h"
#include "core/draft/step_values.h"
#include "core/recommend/function_index.h"
#include "core/text/checking_verbs.h"

namespace tl::drafting {
namespace {

/// Many tests may have a step with one text.
constexpr std::size_t occurrencesOfStep = 8;
constexpr int fewestModels = 3;
constexpr int mostCallsCounted = 150;
/// A function checks if more than this share of its past steps do.
constexpr double shareOfChecks = 0.25;

} // namespace

QStringList PastArguments::valuesOf(const QString& parameter) const
{
    const QHash<QString, int> counts = byParameter.value(parameter);
    QStringList values = counts.keys();
    std::ranges::sort(values, {}, [&](const QString& value) { return std::pair(-counts[value], value); });
    return values;
}

double PastArguments::shareOf(const QString& parameter, const QString& code) const
{
    return byParameter.value(parameter).value(code) / double(std::max(calls, 1));
}

const Function* History::functionNamed(const QString& name) const
{
    const std::optional<int> place = m_recommender.findFunction(name);
    return place ? &function(*place) : nullptr;
}

bool History::checks(int function) const
{
    const Graph& graph = m_recommender.graph();
    int steps = 0;
    int checking = 0;
    for (const Neighbour& step : graph.neighbours(function, NodeKind::Step)) {
        for (const int place : graph.node(step.node).steps) {
            ++steps;
            checking += isCheck(corpus().steps[place]) && !saysRefusal(corpus().steps[place].text) ? 1 : 0;
        }
    }
    return hasCheckingVerb(bareName(this->function(function).name)) || checking > shareOfChecks * steps;
}

std::vector<Model> History::modelsFor(const QString& text, int function, int count) const
{
    std::vector<SimilarStep> steps = m_recommender.similarSteps(text, function, count);
    // A step that shares no word still shows how the function is called.
    for (const Neighbour& step : m_recommender.graph().neighbours(function, NodeKind::Step)) {
        if (std::ssize(steps) < std::min(count, fewestModels) &&
            std::ranges::count(steps, step.node, &SimilarStep::node) == 0)
            steps.push_back({step.node});
    }
    std::vector<Model> models;
    for (const SimilarStep& similar : steps) {
        const std::size_t before = models.size();
        for (const int place : m_recommender.graph().node(similar.node).steps) {
            const Step& step = corpus().steps[place];
            if (models.size() < before + occurrencesOfStep && step.functions.contains(this->function(function).name) &&
                languageOf(step))
                models.push_back({&step, similar.likeness});
        }
    }
    return models;
}

std::vector<int> History::siblingsOf(int function) const
{
    const Function& own = this->function(function);
    std::vector<int> siblings;
    for (int other = 0; other < int(corpus().functions.size()); ++other) {
        const Function& sibling = this->function(other);
        if (other != function && sibling.location.file == own.location.file &&
            sibling.definition.kind == own.definition.kind && sibling.definition.receiver == own.definition.receiver &&
            !m_recommender.graph().neighbours(other, NodeKind::Step).empty())
            siblings.push_back(other);
    }
    return siblings;
}

std::vector<int> History::functionsTaking(const QString& parameter, int near) const
{
    constexpr std::size_t mostFunctions = 3;
    const auto uses = [&](int each) { return m_recommender.graph().neighbours(each, NodeKind::Step).size(); };
    std::vector<int> found;
    for (int other = 0; other < int(corpus().functions.size()); ++other) {
        if (uses(other) > 1 && std::ranges::count(function(other).parameters, parameter, &Parameter::name) > 0)
            found.push_back(other);
    }
    std::ranges::stable_sort(found, std::greater(), [&](int each) {
        return std::pair(function(each).location.file == function(near).location.file, uses(each));
    });
    found.resize(std::min(found.size(), mostFunctions));
    return found;
}

const PastArguments& History::argumentsOf(const Function& function)
{
    const auto [entry, isNew] = m_arguments.try_emplace(&function);
    PastArguments& past = entry->second;
    if (!isNew)
        return past;
    const Graph& graph = m_recommender.graph();
    for (const Neighbour& step : graph.neighbours(NodeId(&function - corpus().functions.data()), NodeKind::Step)) {
        for (const int place : graph.node(step.node).steps) {
            for (const Call& call :
                 past.calls < mostCallsCounted ? unpackCalls(corpus().steps[place].calls) : std::vector<Call>()) {
                past.calls += call.function == function.name ? 1 : 0;
                for (qsizetype at = 0; call.function == function.name && at < std::ssize(call.arguments); ++at) {
                    if (const Parameter* parameter = parameterOf(function, call.arguments[at].keyword, at))
                        ++past.byParameter[parameter->name][call.arguments[at].value];
                }
            }
        }
    }
    return past;
}

int History::nextLineAfter(const Step& step) const
{
    int line = INT_MAX;
    for (const Step* next = &step + 1;
         next != corpus().steps.data() + corpus().steps.size() && next->testCase == step.testCase; ++next)
        line = next->location.line > step.location.line ? std::min(line, next->location.line) : line;
    return line;
}

const Parameter* parameterOf(const Function& function, const QString& keyword, qsizetype position)
{
    using enum Parameter::Kind;
    for (const Parameter& parameter : function.parameters) {
        if (!keyword.isEmpty() ? parameter.name == keyword : parameter.kind != Embedded && position-- == 0)
            return keyword.isEmpty() && (parameter.kind == Keyword || parameter.kind == VariadicKeyword) ? nullptr
                                                                                                         : &parameter;
    }
    return nullptr;
}

bool isCheck(const Step& step)
{
    return step.role == StepRole::Check || opensWithCheckingVerb(step.text);
}

const code::Language* languageOf(const Step& step)
{
    return step.code.isEmpty() ? nullptr : code::formatOfFile(step.location.file).first;
}

} // namespace tl::drafting

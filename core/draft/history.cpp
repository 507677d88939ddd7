#include "core/draft/history.h"

#include "core/base/tr.h"
#include "core/draft/step_values.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

constexpr int modelsOfFirstFunction = 10;
constexpr int modelsOfOtherFunctions = 4;
/// Many tests may have a step with one text.
constexpr std::size_t occurrencesOfStep = 3;
constexpr int mostCallsCounted = 300;
/// A past step so like the new one needs no further proof.
constexpr double convincingLikeness = 0.7;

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

StepPlan History::plan(const StepToDraft& step, const std::vector<CaseStep>& previous) const
{
    StepPlan plan{&step, m_recommender.recommend({step.text, previous})};
    for (const QString& name : step.functions.value_or(QStringList())) {
        if (const std::optional<int> place = m_recommender.findFunction(name))
            plan.functions.push_back(*place);
    }
    if (!plan.isPicked())
        plan.functions = plan.answer.proposed;
    for (const int function : plan.functions)
        std::ranges::copy(
            modelsFor(step.text, function, plan.models.empty() ? modelsOfFirstFunction : modelsOfOtherFunctions),
            std::back_inserter(plan.models));
    // A near-twin of the first function is an alternative to it, and no companion.
    static const QRegularExpression conjunction(uR"(\b(and|then|with)\b|[,;，；并和且再后])"_s);
    if (!plan.isPicked() && plan.functions.size() > 1 && !step.text.contains(conjunction)) {
        const QString& first = function(plan.functions.front()).name;
        std::erase_if(plan.functions, [&](int other) {
            return function(other).name != first && std::ranges::none_of(plan.models, [&](const Model& model) {
                       return model.step->functions.contains(first) &&
                              model.step->functions.contains(function(other).name);
                   });
        });
    }
    return plan;
}

std::vector<Model> History::modelsFor(const QString& text, int function, int count) const
{
    std::vector<Model> models;
    for (const SimilarStep& similar : m_recommender.similarSteps(text, function, count)) {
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

const code::Language* languageOf(const Step& step)
{
    return step.code.isEmpty() ? nullptr : code::formatOfFile(step.location.file).first;
}

QString doubtAbout(const StepPlan& plan, const Model& model)
{
    if (plan.isPicked())
        return {};
    if (plan.functions.empty())
        return Tr::tr("No function of the library fits this step.");
    const StepWords words(plan.step->text);
    if (model.step && words.isNegative() != StepWords(model.step->text).isNegative())
        return Tr::tr("The most similar past step may say the opposite: “%1”.").arg(model.step->text);
    if (!model.step && words.isNegative())
        return Tr::tr("No past step shows how the suite expects this to fail.");
    if (plan.answer.confidence == Confidence::Low && model.likeness < convincingLikeness)
        return Tr::tr("No function fits this step well.");
    return {};
}

QString alternativesOf(const StepPlan& plan, const DraftedStep& step, const History& history)
{
    constexpr qsizetype mostAlternatives = 3;
    QStringList names;
    for (const Recommendation& result : plan.answer.results) {
        if (const QString& name = history.function(result.function).name;
            names.size() < mostAlternatives && !step.functions.contains(name))
            names.append(name);
    }
    return names.isEmpty() ? QString() : Tr::tr("Other candidates: %1").arg(names.join(u", "));
}

} // namespace tl::drafting

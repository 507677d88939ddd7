#include "core/draft/history.h"

#include "core/base/tr.h"
#include "core/draft/constants.h"
#include "core/draft/step_phrases.h"
#include "core/draft/step_values.h"
#include "core/recommend/function_index.h"
#include "core/text/checking_verbs.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tl::drafting {
namespace {

/// Many tests may have a step with one text.
constexpr std::size_t occurrencesOfStep = 8;
constexpr qsizetype mostCallsOfStep = 2;
constexpr qsizetype mostCallsOfLongStep = 9;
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

bool History::isUsed(int function) const
{
    return !m_recommender.graph().neighbours(function, NodeKind::Step).empty();
}

bool History::isWholeTest(const Step& step) const
{
    const std::vector<Step>& steps = corpus().steps;
    const auto sharesTest = [&](qsizetype at) {
        return at >= 0 && at < std::ssize(steps) && steps[at].testCase == step.testCase;
    };
    const qsizetype place = &step - steps.data();
    return (step.functions.size() > mostCallsOfLongStep && !sharesTest(place - 1)) ||
           (step.functions.size() > mostCallsOfStep && !sharesTest(place - 1) && !sharesTest(place + 1));
}

double History::shareOfSteps(int function, const std::function<bool(const Step&)>& counts) const
{
    const Graph& graph = m_recommender.graph();
    int steps = 0;
    int counted = 0;
    for (const Neighbour& step : graph.neighbours(function, NodeKind::Step)) {
        for (const int place : graph.node(step.node).steps) {
            if (steps < mostCallsCounted && corpus().steps[place].functions.contains(this->function(function).name)) {
                ++steps;
                counted += counts(corpus().steps[place]) ? 1 : 0;
            }
        }
    }
    return counted / double(std::max(steps, 1));
}

double History::shareOfWholeTests(int function) const
{
    return shareOfSteps(function, [&](const Step& step) { return isWholeTest(step); });
}

bool History::checks(int function) const
{
    static const QRegularExpression observing(uR"(^(get|count)(?![a-z])|[cC]ount$)"_s);
    const Function& own = this->function(function);
    const QString name = bareName(own.name).toString();
    // A getter of a page or another object of the library is only a way to reach it.
    static const QRegularExpression plainValue(uR"(^(\p{Ll}|(Promise|String|List|Integer)\b))"_s);
    const bool observes = name.contains(observing) && own.definition.returnType.contains(plainValue);
    return hasCheckingVerb(name) || givesVerdict(own) || observes ||
           shareOfSteps(function, [&](const Step& step) {
               return isCheck(step) && !isWholeTest(step) && !saysRefusal(step.text);
           }) > shareOfChecks;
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

std::vector<Model> History::modelsWithoutFunctions(const QString& text) const
{
    const StepWords words(text);
    QStringList keys = words.contentKeys();
    const bool namesStatus = !httpStatusIn(text).isEmpty() && clausesOf(text).size() == 1;
    // A stem may end otherwise than its word.
    std::ranges::for_each(keys, [](QString& key) { key.truncate(std::max<qsizetype>(key.size() - 1, 1)); });
    std::vector<Model> models;
    for (const Step& step : corpus().steps) {
        const auto has = [&](const QString& key) { return step.text.contains(key, Qt::CaseInsensitive); };
        if (!step.functions.isEmpty() || (!namesStatus && std::ranges::count_if(keys, has) * 2 < keys.size()) ||
            !languageOf(step))
            continue;
        if (namesStatus ? !httpStatusIn(step.text).isEmpty() : !keys.isEmpty())
            models.push_back({&step, namesStatus ? 1 : words.overlapWith(StepWords(step.text))});
    }
    std::ranges::stable_sort(models, std::greater(), &Model::likeness);
    models.resize(std::min(models.size(), occurrencesOfStep));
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
            isUsed(other))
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
                if (call.function == function.name) {
                    ++past.calls;
                    past.receivers.insert(call.receiver);
                }
                for (qsizetype at = 0; call.function == function.name && at < std::ssize(call.arguments); ++at) {
                    if (const Parameter* parameter = parameterOf(function, call.arguments[at].keyword, at))
                        ++past.byParameter[parameter->name][call.arguments[at].value];
                }
            }
        }
    }
    return past;
}

const QStringList& History::constantsLike(const QString& constant, const code::TestFile& user)
{
    const auto [entry, isNew] = m_constants.try_emplace({QFileInfo(user.path()).path(), constant.section(u'.', 0, 0)});
    if (isNew)
        entry->second = drafting::constantsLike(constant, user);
    return entry->second;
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
    static const QRegularExpression assertion(uR"(^(await )?((self|Assert\w*)\.)?(assert|expect\())"_s);
    return step.role == StepRole::Check || opensWithCheckingVerb(step.text) ||
           (step.role == StepRole::Unknown &&
            (statesResult(step.text) || (step.code.contains(assertion) && step.text.startsWith(u"The "))));
}

bool givesVerdict(const Function& function)
{
    static const QRegularExpression question(uR"(^(is|are|has|can)(?![a-z])|\?$)"_s);
    return bareName(function.name).toString().contains(question) ||
           function.definition.returnType.contains(u"bool", Qt::CaseInsensitive);
}

const code::Language* languageOf(const Step& step)
{
    return step.code.isEmpty() && !step.functions.isEmpty() ? nullptr : code::formatOfFile(step.location.file).first;
}

} // namespace tl::drafting

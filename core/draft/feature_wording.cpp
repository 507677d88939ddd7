#include "core/draft/feature_wording.h"

#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/code/languages/gherkin/dialect.h"
#include "core/draft/step_values.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

constexpr int mostDefinitionsTried = 25;
constexpr int wordingsOfDefinition = 4;
/// A step that is not this like any wording keeps its own words, and needs a new definition.
constexpr double leastLikeness = 0.35;
/// Below this likeness, the ranker must be sure too.
constexpr double sureLikeness = 0.55;
/// What counts against a check in the place of an action or the reverse, and for a step that has followed the one
/// before.
constexpr double otherRoleCost = 0.4;
constexpr double sequelBonus = 0.12;

QString asPhrase(const QString& value)
{
    return value.simplified().remove(u'"');
}

/// The wording that a definition's pattern matches, with "<name>" in the place of each value.
QString wordingOf(QString pattern)
{
    static const std::vector<std::pair<QRegularExpression, QString>> ofRegex = {
        {QRegularExpression(uR"(\(\?:([^()|]*)[^()]*\)\??)"_s), uR"(\1)"_s},
        {QRegularExpression(uR"((?<!\\)\((?:[^()]|(?R))*\)\??)"_s), u"<value>"_s},
        {QRegularExpression(uR"(^/?\^|\$/?$|^/|/$|(?<!\\)\?|\\(?=\W))"_s), QString()}};
    static const std::vector<std::pair<QRegularExpression, QString>> ofExpression = {
        {QRegularExpression(uR"(\{string\})"_s), uR"("<text>")"_s},
        {QRegularExpression(uR"(\{(\w+)[^{}]*\})"_s), uR"(<\1>)"_s},
        {QRegularExpression(uR"(\{[^{}]*\})"_s), u"<value>"_s},
        {QRegularExpression(uR"((?<=\w)(\(\w+\)|(/\w+)+)|\\(?=\W))"_s), QString()}};
    static const QRegularExpression regular(uR"(^/?\^|\$/?$|\([^()]*[\\*+|])"_s);
    for (const auto& [part, replacement] : pattern.contains(regular) ? ofRegex : ofExpression)
        pattern.replace(part, replacement);
    return pattern;
}

/// Some runners look a step up under its own Given, When or Then, which an And takes from the step before it.
QString keywordOfStep(const Step& model, const QString& dialect, const History& history)
{
    const auto words = code::GherkinDialect::named(dialect);
    for (auto at = &model - history.corpus().steps.data();
         at >= 0 && history.corpus().steps[at].testCase == model.testCase; --at) {
        if (const auto written = words->steps().stepOf(history.corpus().steps[at].code);
            written && !written->keyword.isEmpty())
            return written->keyword;
    }
    return {};
}

QString keywordOfDefinition(const Function& definition)
{
    static const QRegularExpression keyword(uR"(\b(given|when|then)\s*\()"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr int linesRead = 2;
    const QStringList source =
        sourceLines(definition.location.file).mid(std::max(definition.location.line - linesRead, 0), linesRead);
    return keyword.match(source.join(u' ')).captured(1).toLower();
}

class WordingSearch {
public:
    WordingSearch(const StepPlan& plan, const QStringList& previous, const History& history)
        : m_plan(plan), m_previous(previous), m_history(history), m_text(plan.step->text)
    {
    }

    void tryFunction(int place)
    {
        const Function& function = m_history.function(place);
        const std::vector<Model> models = m_history.modelsFor(m_plan.step->text, place, wordingsOfDefinition);
        for (const Model& model : models) {
            const std::vector<Call> calls = unpackCalls(model.step->calls);
            if (!calls.empty() && !languageOf(*model.step)->testSyntax && !languageOf(*model.step)->calls.isTabular)
                consider(model, calls.front().name, place, true);
        }
        if (models.empty() && function.definition.kind == Definition::Kind::StepDefinition) {
            static const QRegularExpression placeholder(uR"(<\w+>)"_s);
            const QString line = wordingOf(function.signature);
            const Step unused{.testCase = {},
                              .text = QString(line).replace(placeholder, u"{}"_s),
                              .functions = {function.name},
                              .role = keywordOfDefinition(function) == u"then" ? StepRole::Check : StepRole::Action};
            consider({&unused}, line, place, false);
        }
    }

    std::optional<FeatureWording> best() const { return m_best; }

private:
    void consider(Model model, const QString& line, int function, bool isPast)
    {
        const Step& step = *model.step;
        const StepWords words(step.text);
        // The ranker's likeness knows synonyms and other languages, and the share of common words knows what is
        // missing.
        const double common = m_text.overlapWith(words);
        model.likeness = std::max(common, (common + model.likeness) / 2);
        if (model.likeness < leastLikeness && !m_plan.isPicked())
            return;
        const bool isOtherRole = (m_plan.step->role == StepRole::Check) != (step.role == StepRole::Check);
        const bool isSequel = isPast && &step != m_history.corpus().steps.data() &&
                              (&step - 1)->testCase == step.testCase && (&step - 1)->functions == m_previous;
        Rephrasing phrase = rephrased(line, model, *m_plan.step, asPhrase);
        phrase.cost += (isOtherRole ? otherRoleCost : 0) - (isSequel ? sequelBonus : 0);
        if (m_best && m_best->phrase.cost <= phrase.cost)
            return;
        const bool isRankersChoice =
            m_plan.answer.confidence >= Confidence::Medium && std::ranges::count(m_plan.functions, function) > 0;
        QString doubt;
        if (m_text.isNegative() != words.isNegative())
            doubt = Tr::tr("The most similar past step may say the opposite: “%1”.").arg(step.text);
        else if (isOtherRole && m_plan.step->role == StepRole::Check)
            doubt = Tr::tr("The step expects something, and the code checks nothing.");
        else if (model.likeness < sureLikeness && !isRankersChoice)
            doubt = Tr::tr("No function fits this step well.");
        else if (phrase.unplaced > 0)
            doubt = Tr::tr("The step states a value that the code does not use.");
        m_best = {isPast ? &step : nullptr, step.functions,
                  isPast ? QString() : keywordOfDefinition(m_history.function(function)), std::move(phrase),
                  m_plan.isPicked() ? QString() : doubt};
    }

    const StepPlan& m_plan;
    const QStringList& m_previous;
    const History& m_history;
    StepWords m_text;
    std::optional<FeatureWording> m_best;
};

} // namespace

std::optional<FeatureWording> wordingFor(const StepPlan& plan, const QStringList& previous, const QString& dialect,
                                         const History& history)
{
    // The library's other functions, which no feature can call, take up places in the ranking.
    std::vector<int> functions = plan.functions;
    const Answer wider = history.recommender().recommend({plan.step->text}, {.top = mostDefinitionsTried, .paths = 0});
    for (const Recommendation& result : wider.results) {
        if (!plan.isPicked() && std::ranges::count(functions, result.function) == 0 &&
            history.function(result.function).definition.kind == Definition::Kind::StepDefinition)
            functions.push_back(result.function);
    }
    WordingSearch search(plan, previous, history);
    for (const int function : functions)
        search.tryFunction(function);
    std::optional<FeatureWording> best = search.best();
    if (best && best->model)
        best->keyword = keywordOfStep(*best->model, dialect, history);
    return best;
}

} // namespace tl::drafting

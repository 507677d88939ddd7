#include "core/draft/planning.h"

#include "core/base/tr.h"
#include "core/draft/lead_ins.h"
#include "core/draft/name_match.h"
#include "core/draft/step_phrases.h"
#include "core/draft/step_values.h"
#include "core/recommend/function_index.h"
#include "core/text/checking_verbs.h"
#include "core/text/identifiers.h"

#include <QRegularExpression>

#include <ranges>

namespace tl::drafting {
namespace {

constexpr int modelsOfFirstFunction = 10;
constexpr int modelsOfOtherFunctions = 4;
constexpr double likelyEnough = 0.4;
constexpr std::size_t functionsLookedAt = 3;
constexpr double mostWholeTests = 0.5;
/// Shares of common words.
constexpr double similarWords = 0.65;
constexpr double nearlySameWords = 0.9;

class StepPlanner {
public:
    StepPlanner(const StepToDraft& step, std::span<const StepPlan> earlier, const History& history)
        : m_plan{&step}, m_earlier(earlier), m_history(history)
    {
        for (const StepPlan& plan : earlier)
            m_previous.push_back({plan.step->text, plan.step->functions.value_or(QStringList())});
    }

    StepPlan plan(bool isWholeCase)
    {
        const StepToDraft& step = *m_plan.step;
        static const QRegularExpression trying(u"^(try|attempt) to |^尝试"_s,
                                               QRegularExpression::CaseInsensitiveOption);
        m_plan.answer = m_history.recommender().recommend({QString(step.text).remove(trying), m_previous});
        for (const QString& name : step.functions.value_or(QStringList())) {
            if (const std::optional<int> place = m_history.recommender().findFunction(name))
                add(*place);
        }
        m_plan.isByName = !isWholeCase && onlyWholeTestsAreAlike();
        if (!m_plan.isPicked() && m_plan.isByName) {
            addByNames();
        } else if (!m_plan.isPicked() && !addFunctionsOfTwin()) {
            if (isBareResult())
                askForCheck();
            else
                askForAction();
            preferNamedRival();
            addClauses();
            addProposed();
            explainAway();
            if (step.role == StepRole::Check && saysRefusal(step.text) && !isBareResult())
                addRefusedAction();
        }
        m_plan.namesItsFunction =
            m_plan.functions.size() == 1 && isNamed(m_plan.functions.front()) &&
            std::ranges::count_if(m_plan.answer.results, [&](const auto& each) { return isNamed(each.function); }) == 1;
        for (const int function : m_plan.functions) {
            const int count = m_plan.models.empty() ? modelsOfFirstFunction : modelsOfOtherFunctions;
            std::ranges::copy(m_history.modelsFor(step.text, function, count), std::back_inserter(m_plan.models));
        }
        if (!m_plan.isPicked())
            addAssertions();
        return std::move(m_plan);
    }

private:
    /// A past step that differs only in its values settles the matter, unless the ranker's own answer has one too.
    bool addFunctionsOfTwin()
    {
        // An assertion can be turned round.
        static const QRegularExpression negation(uR"(\b(does |do )?not\b|\bno longer\b|不)"_s);
        const bool checks = isCheck({.testCase = {}, .text = m_plan.step->text, .role = m_plan.step->role});
        const auto wordsOf = [&](QString text) { return StepWords(checks ? text.remove(negation) : text); };
        const StepWords words = wordsOf(m_plan.step->text);
        for (const Recommendation& result : m_plan.answer.results | std::views::take(functionsLookedAt)) {
            for (const Model& model : m_history.modelsFor(m_plan.step->text, result.function, 2)) {
                const StepWords past = wordsOf(model.step->text);
                if (words.overlapWith(past) < 1 || words.isNegative() != past.isNegative() ||
                    m_history.isWholeTest(*model.step) || isCheck(*model.step) != checks)
                    continue;
                if (!m_plan.answer.proposed.empty() && m_plan.answer.proposed.front() == result.function)
                    addProposed();
                else
                    add(result.function);
                m_plan.hasTwin = true;
                return true;
            }
        }
        return false;
    }

    /// "Add another comment" names `add_comment`, though the history may lean to `add_label`.
    void preferNamedRival()
    {
        Answer& answer = m_plan.answer;
        const auto shareOf = [&](int function) {
            return StepWords(m_plan.step->text).shareOf(bareName(m_history.function(function).name));
        };
        if (answer.proposed.empty() || answer.confidence == Confidence::High || shareOf(answer.proposed.front()) == 1)
            return;
        for (const Recommendation& rival : answer.results | std::views::take(functionsLookedAt)) {
            if (isNamed(rival.function) && shareOf(rival.function) == 1 &&
                m_history.checks(rival.function) == m_history.checks(answer.proposed.front())) {
                answer.proposed = {rival.function};
                return;
            }
        }
    }

    void addAssertions()
    {
        const StepWords words(m_plan.step->text);
        m_plan.assertions = m_history.modelsWithoutFunctions(m_plan.step->text);
        for (const Model& rival : m_plan.assertions.empty() ? std::vector<Model>() : m_plan.models) {
            const double likeness = words.overlapWith(StepWords(rival.step->text));
            std::erase_if(m_plan.assertions, [&](const Model& model) {
                return model.likeness <= likeness && (m_plan.step->role != StepRole::Check || isCheck(*rival.step));
            });
        }
    }

    void add(int function)
    {
        if (std::ranges::count(m_plan.functions, function) == 0)
            m_plan.functions.push_back(function);
    }

    /// Whether its likeliest functions are known mostly from whole tests, and no past step says nearly the same.
    bool onlyWholeTestsAreAlike() const
    {
        std::vector<int> functions = m_plan.functions;
        for (const Recommendation& result : m_plan.answer.results) {
            if (!m_plan.isPicked() && functions.size() < functionsLookedAt && m_history.isUsed(result.function))
                functions.push_back(result.function);
        }
        const StepWords words(m_plan.step->text);
        double share = 0;
        for (const int function : functions) {
            for (const Model& model : m_history.modelsFor(m_plan.step->text, function, 1)) {
                if (words.overlapWith(StepWords(model.step->text)) >=
                    (m_history.isWholeTest(*model.step) ? nearlySameWords : similarWords))
                    return false;
            }
            share += m_history.shareOfWholeTests(function) / double(functions.size());
        }
        return share > mostWholeTests;
    }

    /// One function for all of the step, or else one for each of its clauses.
    void addByNames()
    {
        const auto action = std::find_if(m_earlier.rbegin(), m_earlier.rend(), [](const StepPlan& each) {
            return each.step->role != StepRole::Check && !each.functions.empty();
        });
        std::vector<int> previous = action == m_earlier.rend() ? std::vector<int>() : action->functions;
        m_plan.answer = answerByNames(*m_plan.step, m_plan.step->text, previous, m_history);
        m_plan.functions = m_plan.answer.proposed;
        const QStringList clauses = clausesOf(m_plan.step->text);
        if (clauses.size() < 2)
            return;
        std::vector<int> functions;
        Confidence least = Confidence::High;
        for (const QString& clause : clauses) {
            const Answer own = answerByNames(*m_plan.step, clause, previous, m_history);
            least = std::min(least, own.confidence);
            previous = own.proposed;
            std::ranges::copy(own.proposed, std::back_inserter(functions));
        }
        const qsizetype parameters =
            m_plan.functions.empty() ? 0 : std::ssize(m_history.function(m_plan.functions.front()).parameters);
        if (parameters >= clauses.size() && m_plan.answer.confidence >= least)
            return;
        m_plan.answer.confidence = std::max(least, Confidence::Low);
        if (least != Confidence::None) {
            m_plan.functions.clear();
            for (const int function : functions)
                add(function);
        }
    }

    bool isNamed(int function) const
    {
        const Function& named = m_history.function(function);
        const StepWords words(m_plan.step->text);
        const StepWords description(named.description.section(u'.', 0, 0));
        return words.overlapWith(description) >= similarWords ||
               (words.shareOf(bareName(named.name)) == 1 &&
                StepWords(splitIdentifier(named.name).join(u' ') + u' ' + named.description).hasWordsOf(words));
    }

    bool isBareResult() const
    {
        return m_plan.step->role == StepRole::Check && !opensWithCheckingVerb(m_plan.step->text);
    }

    /// "The order is cancelled" reads like an action, so an expected result is asked again as a check.
    void askForCheck()
    {
        const auto checks = [&](const Recommendation& result) { return m_history.checks(result.function); };
        Answer& answer = m_plan.answer;
        if (!answer.results.empty() && !checks(answer.results.front())) {
            const bool isChinese = m_plan.step->text.front().script() == QChar::Script_Han;
            Answer again = m_history.recommender().recommend(
                {(isChinese ? u"检查"_s : u"Check that "_s) + m_plan.step->text, m_previous});
            if (const auto check = std::ranges::find_if(again.results, checks); check != again.results.end()) {
                if (check != again.results.begin()) {
                    again.confidence = std::min(again.confidence, Confidence::Low);
                    again.proposed = {check->function};
                }
                answer = std::move(again);
            }
        }
        if (std::ranges::any_of(answer.proposed, [&](int function) { return m_history.checks(function); }))
            std::erase_if(answer.proposed, [&](int function) { return !m_history.checks(function); });
    }

    /// "Change the name to X" shares most words with a check of the name, and the suite may say "set" for "change".
    void askForAction()
    {
        static const QRegularExpression changing(
            uR"(^(?i:change|update|modify|lower|raise|reduce|increase)\b(?=.* to )|修改|更改|调整|改(?=[为成]))"_s);
        static const QRegularExpression acting(u"^(修改|更改|设置|创建|新建|删除|添加|将|把)"_s);
        const QString& text = m_plan.step->text;
        Answer& answer = m_plan.answer;
        const auto isCheckFirst = [&](const Answer& each) {
            return !each.proposed.empty() && m_history.checks(each.proposed.front());
        };
        if (m_plan.step->role == StepRole::Check || !(text.contains(changing) || text.contains(acting)))
            return;
        if (const QRegularExpressionMatch verb = changing.match(text);
            verb.hasMatch() && (answer.confidence < Confidence::Medium || isCheckFirst(answer))) {
            const QString setting = verb.captured().front().script() == QChar::Script_Han ? u"设置"_s : u"Set"_s;
            Answer again = m_history.recommender().recommend({setting + QString(text).remove(changing), m_previous});
            if (again.confidence > answer.confidence || isCheckFirst(answer))
                answer = std::move(again);
        }
        const auto action = std::ranges::find_if(
            answer.results, [&](const Recommendation& result) { return !m_history.checks(result.function); });
        if (isCheckFirst(answer) && action != answer.results.end()) {
            answer.proposed = {action->function};
            answer.confidence = std::min(answer.confidence, Confidence::Low);
        }
    }

    /// The best function for a part of the step's text, if it is a likely one for the whole text too.
    std::optional<int> functionForPart(const QString& part) const
    {
        const Answer own = m_history.recommender().recommend({part}, {.top = 1, .paths = 0});
        const bool fits =
            own.confidence >= Confidence::Medium &&
            std::ranges::count(m_plan.answer.results, own.results.front().function, &Recommendation::function) > 0;
        return fits ? std::optional(own.results.front().function) : std::nullopt;
    }

    /// A step such as "Create a product and put it into stock" needs a function for each clause.
    void addClauses()
    {
        const QStringList clauses = clausesOf(m_plan.step->text);
        for (const QString& clause : clauses.size() > 1 && !m_plan.answer.proposed.empty() ? clauses : QStringList()) {
            if (const std::optional<int> function = functionForPart(clause);
                function && (!isBareResult() || m_history.checks(*function)))
                add(*function);
        }
    }

    /// A near-twin of a function is an alternative to it, so another of the proposed set counts only if past steps use
    /// the two together.
    void addProposed()
    {
        const Answer& answer = m_plan.answer;
        if (answer.proposed.empty())
            return;
        const int first = answer.proposed.front();
        if (std::ranges::count(m_plan.functions, first) == 0)
            m_plan.functions.insert(m_plan.functions.begin(), first);
        const std::vector<Model> models =
            answer.proposed.size() > 1 ? m_history.modelsFor(m_plan.step->text, first, 2) : std::vector<Model>();
        for (const int other : answer.proposed) {
            const bool isLikely =
                std::ranges::find(answer.results, other, &Recommendation::function)->probability >= likelyEnough;
            if (isLikely && std::ranges::any_of(models, [&](const Model& model) {
                    return model.step->functions.contains(m_history.function(other).name);
                }))
                add(other);
        }
    }

    /// After "Place a sales order", the words "sales order" only name what that step made, and are no reason to place
    /// another. What "Cancel the sales order" needs is then told by its new words.
    void explainAway()
    {
        for (auto earlier = m_earlier.rbegin(); m_plan.step->role != StepRole::Check && earlier != m_earlier.rend();
             ++earlier) {
            const auto repeated = std::ranges::find_first_of(m_plan.functions, earlier->functions);
            const StepWords words(m_plan.step->text);
            const StepWords before(earlier->step->text);
            if (repeated == m_plan.functions.end() || words.beginsLike(before) || words.asksForAnother() ||
                isNamed(*repeated))
                continue;
            const std::optional<int> other = functionForPart(words.without(before));
            if (!other || m_history.checks(*other) || std::ranges::count(earlier->functions, *other) > 0)
                continue;
            m_plan.functions.erase(repeated);
            add(*other);
        }
    }

    /// A function such as `expect_refusal` only ever stands around another call, so the step needs that call.
    void addRefusedAction()
    {
        const auto onlyWraps = [&](int function) {
            const std::vector<Model> models = m_history.modelsFor(m_plan.step->text, function, modelsOfOtherFunctions);
            return m_history.checks(function) && !models.empty() && std::ranges::all_of(models, [](const Model& model) {
                       return saysRefusal(model.step->text) && model.step->functions.size() > 1;
                   });
        };
        const auto action = std::ranges::find_if(
            m_plan.answer.results, [&](const Recommendation& result) { return !m_history.checks(result.function); });
        if (action != m_plan.answer.results.end() && std::erase_if(m_plan.functions, onlyWraps) > 0 &&
            m_plan.functions.empty())
            add(action->function);
    }

    StepPlan m_plan;
    std::span<const StepPlan> m_earlier;
    const History& m_history;
    std::vector<CaseStep> m_previous;
};

} // namespace

StepPlan planStep(const StepToDraft& step, std::span<const StepPlan> earlier, bool isWholeCase, const History& history)
{
    StepPlan plan = StepPlanner(step, earlier, history).plan(isWholeCase);
    if (!earlier.empty() && (earlier.back().onlyLooks || earlier.back().mayOnlyLook)) {
        plan.inFull = std::make_shared<StepToDraft>(
            StepToDraft{withSubjectOf(earlier.back().step->text, step.text), step.role, step.functions, step.values});
        StepPlan full = StepPlanner(*plan.inFull, earlier, history).plan(isWholeCase);
        const StepPlan& leadIn = earlier.back();
        full.namesItsFunction |= full.functions == leadIn.functions && (leadIn.namesItsFunction || leadIn.hasTwin ||
                                                                        leadIn.answer.confidence >= Confidence::Medium);
        plan.planInFull = std::make_shared<StepPlan>(std::move(full));
    }
    return plan;
}

void lookAhead(std::span<StepPlan> plans, const StepToDraft& next, const History& history)
{
    StepPlan& plan = plans.back();
    const QString& text = plan.step->text;
    const bool leadsIn = !plan.isPicked() && next.role == StepRole::Check && isLeadIn(text) &&
                         !saysRefusal(next.text) && (onlyObserves(text) || !opensWithCheckingVerb(next.text));
    const bool checks = !plan.functions.empty() && history.checks(plan.functions.front());
    const bool onlyGivesValue = checks && !hasCheckingVerb(bareName(history.function(plan.functions.front()).name));
    const bool isUnsure =
        plan.functions.empty() || (plan.answer.confidence < Confidence::Medium && !plan.namesItsFunction);
    // Looking at a thing shares its words with what made or changed it.
    const QString name =
        plan.functions.empty() ? QString() : bareName(history.function(plan.functions.front()).name).toString();
    const bool wouldRepeat =
        !checks && !readsOrShows(name) &&
        std::ranges::any_of(plans.first(plans.size() - 1), [&](const StepPlan& earlier) {
            return std::ranges::find_first_of(earlier.functions, plan.functions) != earlier.functions.end();
        });
    plan.onlyLooks = leadsIn && plan.assertions.empty() &&
                     (wouldRepeat || (onlyGivesValue && !text.startsWith(u"Open")) ||
                      (onlyObserves(text) && (checks || isUnsure || !readsOrShows(name))));
    plan.mayOnlyLook = leadsIn && (onlyObserves(text) || opensWithCheckingVerb(text));
    plan.isMeantToFail =
        next.role == StepRole::Check && (saysRefusal(next.text) || httpStatusIn(next.text).startsWith(u'4'));
}

} // namespace tl::drafting

#include "core/draft/model_follower.h"

#include "core/base/tr.h"
#include "core/draft/lead_ins.h"
#include "core/draft/refusals.h"
#include "core/draft/statement_copier.h"
#include "core/draft/step_phrases.h"
#include "core/recommend/function_index.h"
#include "core/text/checking_verbs.h"
#include "core/text/identifiers.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tl::drafting {
namespace {

/// From this likeness on, a model's statements that call nothing of the library are part of what the step means.
constexpr double likeEnough = 0.45;
/// And from this one on, all of its statements are.
constexpr double nearlySame = 0.9;

/// What counts against a way to write a step, where a model with the very same text has 0 and an unlike one has 1.
namespace cost {
constexpr double openValue = 0.25;
constexpr double unplacedValue = 1;
constexpr double failedStatement = 0.8;
constexpr double addedStatement = 0.08;
constexpr double addedDefinition = 0.03;
constexpr double otherFile = 0.05;
constexpr double otherFolder = 0.1;
constexpr double missingFunction = 0.2;
constexpr double oppositeSense = 0.7;
constexpr double repeatedCall = 0.15;
constexpr double unwantedCall = 0.3;
constexpr double otherComparison = 0.3;
constexpr double unexplainedWord = 0.2;
/// For arguments that no other past call has, where the commonest ones have 0.
constexpr double rareArguments = 0.35;
} // namespace cost

qsizetype valuesIn(const StepWords& text)
{
    return std::ranges::count_if(text.words(), &StepWord::isValue);
}

class ModelFollower {
public:
    ModelFollower(const ModelCode& model, const StepPlan& plan, const Function* needed, History& history)
        : m_model(model), m_file(model.file()), m_plan(plan), m_needed(needed), m_history(history),
          m_text(plan.step->text), m_modelText(model.model.step->text)
    {
    }

    /// Nothing if the model's statements do not call the needed function.
    std::optional<Attempt> follow(Attempt attempt)
    {
        const auto parts = chosenParts(attempt.drafted, attempt.body);
        if (parts.empty())
            return std::nullopt;
        const qsizetype definitions = attempt.body.frame.size();
        const qsizetype known = attempt.drafted.functions.size();
        const qsizetype wereOpen = attempt.drafted.openParameters().size();
        ModelValues values(m_model, m_plan, m_history);
        for (const auto& [statement, part] : parts)
            values.addPlaces(part, m_file.isAssertion(*statement) || hasCheckingVerb(makerOf(m_file, part)));
        values.settle(attempt.body, attempt.drafted);
        StatementCopier copier(attempt.body, m_model, *m_plan.step, attempt.drafted, &values, m_history);
        for (const auto& [parameter, value] : values.missingThings()) {
            if (!m_plan.isMeantToFail)
                copier.makeThing(parameter, value);
        }
        for (const auto& [statement, part] : parts) {
            copier.copy(*statement, part);
            attempt.expectsFailure |= part == statement->span && expectsFailure(*statement, m_file);
            attempt.dropsRefusal |= dropsRefusal(*statement);
            static const QRegularExpression failing(uR"(\b(assert|expect|fail|raise|throw|error)|\.should)"_s);
            attempt.body.steps.back().checks |= m_file.textOf(part).contains(failing);
        }
        attempt.body.steps.back().checks |= isCheck(*m_model.model.step) &&
                                            parts.front().second == parts.front().first->span &&
                                            parts.size() == m_model.statements.size();

        attempt.model = m_model.model;
        attempt.unplaced = values.unplaced();
        attempt.unexplained = unexplainedWords(values);
        const auto missing = std::ranges::count_if(m_plan.functions, [&](int each) {
            return !attempt.drafted.functions.contains(m_history.function(each).name);
        });
        const auto unwanted = std::ranges::count_if(attempt.drafted.functions.mid(known), [&](const QString& name) {
            return !isWanted(*m_history.functionNamed(name));
        });
        attempt.cost =
            1 - m_model.model.likeness + cost::openValue * double(attempt.drafted.openParameters().size() - wereOpen) +
            cost::unplacedValue * values.unplaced() + cost::failedStatement * copier.failed() +
            cost::addedStatement * copier.added() +
            cost::addedDefinition * double(attempt.body.frame.size() - definitions) +
            cost::missingFunction * double(missing) +
            (m_model.origin.file == attempt.body.frame.style().file ? 0 : cost::otherFile) +
            (QFileInfo(m_file.path()).path() == QFileInfo(attempt.body.frame.path()).path() ? 0 : cost::otherFolder) +
            (m_text.isNegative() == m_modelText.isNegative() ? 0 : cost::oppositeSense) +
            (attempt.dropsRefusal ? cost::oppositeSense : 0) + cost::repeatedCall * m_repeats +
            cost::unwantedCall * double(unwanted) + cost::unexplainedWord * attempt.unexplained +
            (comparisonIn(m_plan.step->text) == comparisonIn(m_model.model.step->text) ? 0 : cost::otherComparison) +
            (m_needed ? cost::rareArguments * rarityOfArguments() : 0);
        return attempt;
    }

private:
    bool repeatsModel() const
    {
        return m_model.model.likeness >= (m_model.isWholeTest ? likeEnough : nearlySame) ||
               m_text.hasWordsOf(m_modelText);
    }

    bool isAskedFor(const Function& function) const
    {
        const bool isPlanned =
            std::ranges::any_of(m_plan.functions, [&](int each) { return &m_history.function(each) == &function; });
        return isPlanned || (!m_plan.isPicked() && m_text.shareOf(bareName(function.name)) == 1);
    }

    bool isWanted(const Function& function) const
    {
        return isAskedFor(function) || (!m_plan.isPicked() && repeatsModel());
    }

    /// The step's words that the model's text lacks and that are no values, up to two. A model for "a gold guest" has a
    /// place for "silver".
    int unexplainedWords(const ModelValues& values) const
    {
        QStringList known = m_modelText.contentKeys() + values.placed();
        if (!m_needed)
            known +=
                StepWords(splitIdentifier(m_file.textOf(m_model.statements.front()->span)).join(u' ')).contentKeys();
        return std::min(2, int(std::ranges::count_if(m_text.contentKeys(),
                                                     [&](const QString& key) { return !known.contains(key); })));
    }

    /// From 0, if the model calls the needed function as the suite most often does, to 1.
    double rarityOfArguments() const
    {
        const PastArguments& past = m_history.argumentsOf(*m_needed);
        const std::vector<Call> calls = unpackCalls(m_model.model.step->calls);
        const auto call = std::ranges::find(calls, m_needed->name, &Call::function);
        double rarity = 0;
        for (qsizetype at = 0; call != calls.end() && at < std::ssize(call->arguments); ++at) {
            const Argument& argument = call->arguments[at];
            const Parameter* parameter = parameterOf(*m_needed, argument.keyword, at);
            if (const QString name = parameter ? parameter->name : QString();
                parameter && !valueOfCode(argument.value) && past.calls > 0)
                rarity += (1 - past.shareOf(name, argument.value) /
                                   std::max(past.shareOf(name, past.valuesOf(name).value(0)), 1.0 / past.calls)) /
                          double(call->arguments.size());
        }
        return rarity;
    }

    /// Such a statement is copied only if the draft has no such object yet.
    bool onlyMakesObject(const code::Statement& statement) const
    {
        const QStringList declared = m_file.declaredIn(statement.span);
        const auto usesIt = [&](const code::Statement* later) {
            return later->span.start > statement.span.start &&
                   std::ranges::any_of(m_file.freeNamesIn(later->span, later->value),
                                       [&](const QString& name) { return declared.contains(name); });
        };
        return !statement.hasBody() && std::ranges::any_of(m_model.statements, usesIt) &&
               std::ranges::none_of(m_file.callsIn(statement.span), [&](const code::TestFile::CallSite* call) {
                   const Function* function = functionOf(*call, *m_model.model.step, m_history);
                   return function && isAskedFor(*function);
               });
    }

    bool isConstructor(const code::TestFile::CallSite& call) const
    {
        return functionOf(call, *m_model.model.step, m_history)->definition.kind == Definition::Kind::Constructor;
    }

    /// The model may expect a refusal where the step only acts.
    bool dropsRefusal(const code::Statement& statement) const
    {
        const StepToDraft& step = *m_plan.step;
        return expectsFailure(statement, m_file) && !m_text.isNegative() && !m_text.hasWordsOf(m_modelText) &&
               !isCheck({.testCase = {}, .text = step.text, .role = step.role});
    }

    /// A call that stands in a chain of calls that the step does not want is taken out of it.
    code::Span partFor(const code::Statement& statement, const code::TestFile::CallSite& wanted) const
    {
        if (dropsRefusal(statement) ||
            (m_file.isAssertion(statement) && isLeadIn(m_plan.step->text) && m_plan.step->role != StepRole::Check))
            return wanted.span;
        const bool isInChain =
            std::ranges::any_of(m_file.callsIn(statement.span), [&](const code::TestFile::CallSite* call) {
                const Function* function = functionOf(*call, *m_model.model.step, m_history);
                return function && !isWanted(*function) && !wanted.span.contains(call->span) &&
                       (statement.hasBody() ? !m_text.isNegative() : call->receiver.contains(wanted.span));
            });
        return isInChain && !m_file.isAssertion(statement) ? wanted.span : statement.span;
    }

    std::vector<std::pair<const code::Statement*, code::Span>> chosenParts(const DraftedStep& drafted,
                                                                           const TestBody& body)
    {
        std::vector<std::pair<const code::Statement*, code::Span>> parts;
        if (!m_needed) {
            for (const code::Statement* statement : m_model.statements) {
                if (!m_file.isAssertion(*statement))
                    return {};
                parts.emplace_back(statement, statement->span);
            }
            return parts;
        }
        QStringList results;
        QSet<const Function*> called;
        for (const code::Statement* statement : m_model.statements) {
            const code::TestFile::CallSite* wanted = nullptr;
            bool callsLibrary = false;
            bool isRepeat = true;
            for (const code::TestFile::CallSite* call : m_file.callsIn(statement->span)) {
                const Function* function = functionOf(*call, *m_model.model.step, m_history);
                callsLibrary |= function != nullptr;
                if (!function || !isWanted(*function) || drafted.functions.contains(function->name))
                    continue;
                wanted = wanted ? wanted : call;
                isRepeat &= called.contains(function);
                called.insert(function);
            }
            const QStringList uses = m_file.freeNamesIn(statement->span, statement->value);
            const bool usesResult =
                std::ranges::any_of(uses, [&](const QString& name) { return results.contains(name); });
            const bool checksResult = m_file.isAssertion(*statement) && usesResult &&
                                      (m_plan.step->role == StepRole::Check || m_model.model.likeness >= likeEnough);
            const bool belongs = !callsLibrary && (repeatsModel() || (m_model.model.likeness >= likeEnough &&
                                                                      (usesResult || m_file.isAssertion(*statement))));
            // A model that calls a function several times shows once how, unless the step says the same.
            const bool isNeeded =
                wanted && (!isRepeat || (repeatsModel() && valuesIn(m_text) >= valuesIn(m_modelText)));
            m_repeats += wanted && isRepeat && !isNeeded ? 1 : 0;
            const QString maker = makerOf(m_file, statement->value);
            const QStringList declared = m_file.declaredIn(statement->span);
            const auto isSame = [&](const Variable& variable) {
                return variable.maker == maker &&
                       (wanted || (declared == QStringList(variable.modelName) && !uses.contains(variable.modelName) &&
                                   variable.code == m_file.textOf(statement->value)));
            };
            if (onlyMakesObject(*statement) && std::ranges::any_of(body.variables, isSame))
                continue;
            if (wanted && declared.size() == 1 && isConstructor(*wanted) && !m_text.asksForAnother() &&
                std::ranges::any_of(body.variables, [&](const Variable& variable) {
                    return variable.code == m_file.textOf(statement->value);
                }))
                continue;
            if (isNeeded || (!wanted && (checksResult || belongs))) {
                parts.emplace_back(statement, wanted ? partFor(*statement, *wanted) : statement->span);
                results += m_file.declaredIn(statement->span);
            }
        }
        m_repeats = std::min(m_repeats, 1);
        return called.contains(m_needed) ? parts : decltype(parts)();
    }

    const ModelCode& m_model;
    const code::TestFile& m_file;
    const StepPlan& m_plan;
    const Function* m_needed;
    History& m_history;
    StepWords m_text;
    StepWords m_modelText;
    int m_repeats = 0;
};

} // namespace

std::optional<Attempt> bestAttempt(const Attempt& start, const StepPlan& plan, const Function* needed, History& history,
                                   TestFiles& files)
{
    std::optional<Attempt> best;
    for (const Model& model : needed ? plan.models : plan.assertions) {
        const bool mayWin = !best || 1 - model.likeness < best->cost;
        if (!mayWin || (needed && !model.step->functions.contains(needed->name)) ||
            languageOf(*model.step) != &start.body.frame.language())
            continue;
        const std::optional<ModelCode> code = codeOf(model, history, files);
        std::optional<Attempt> attempt =
            code ? ModelFollower(*code, plan, needed, history).follow(start) : std::nullopt;
        if (attempt && (!best || attempt->cost < best->cost))
            best = std::move(attempt);
    }
    return best;
}

} // namespace tl::drafting

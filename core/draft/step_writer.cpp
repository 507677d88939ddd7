#include "core/draft/step_writer.h"

#include "core/base/tr.h"
#include "core/draft/new_call.h"
#include "core/draft/planning.h"
#include "core/draft/refusals.h"
#include "core/draft/statement_copier.h"
#include "core/recommend/function_index.h"
#include "core/text/checking_verbs.h"
#include "core/text/identifiers.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <ranges>

namespace tl::drafting {
namespace {

/// From this likeness on, a model's statements that call nothing of the library are part of what the step means.
constexpr double likeEnough = 0.45;
/// And from this one on, all of its statements are.
constexpr double nearlySame = 0.9;
/// The share of the best score from which another function is nearly as likely.
constexpr double closeRival = 0.75;

/// What counts against a way to write a step, where a model with the very same text has 0 and an unlike one has 1.
namespace cost {
constexpr double openValue = 0.25;
constexpr double unplacedValue = 0.35;
constexpr double failedStatement = 0.8;
constexpr double addedStatement = 0.08;
constexpr double addedDefinition = 0.03;
constexpr double otherFile = 0.05;
constexpr double otherFolder = 0.1;
constexpr double missingFunction = 0.2;
constexpr double oppositeSense = 0.7;
constexpr double repeatedCall = 0.15;
constexpr double unwantedCall = 0.3;
/// For arguments that no other past call has, where the commonest ones have 0.
constexpr double rareArguments = 0.35;
} // namespace cost

struct Attempt {
    TestBody body;
    DraftedStep drafted;
    Model model = {};
    int unplaced = 0;
    double cost = 0;
    bool expectsFailure = false;
};

class ModelFollower {
public:
    ModelFollower(const ModelCode& model, const StepPlan& plan, const Function& needed, History& history)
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
        for (const auto& [parameter, value] : values.missingThings())
            copier.makeThing(parameter, value);
        for (const auto& [statement, part] : parts) {
            copier.copy(*statement, part);
            attempt.expectsFailure |= part == statement->span && expectsFailure(*statement, m_file);
            static const QRegularExpression failing(uR"(\b(assert|expect|fail|raise|throw|error)|\.should)"_s);
            attempt.body.steps.back().checks |= m_file.textOf(part).contains(failing);
        }
        attempt.body.steps.back().checks |= isCheck(*m_model.model.step) && parts.size() == m_model.statements.size();

        attempt.model = m_model.model;
        attempt.unplaced = values.unplaced();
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
            cost::repeatedCall * m_repeats + cost::unwantedCall * double(unwanted) +
            cost::rareArguments * rarityOfArguments();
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

    /// From 0, if the model calls the needed function as the suite most often does, to 1.
    double rarityOfArguments() const
    {
        const PastArguments& past = m_history.argumentsOf(m_needed);
        const std::vector<Call> calls = unpackCalls(m_model.model.step->calls);
        const auto call = std::ranges::find(calls, m_needed.name, &Call::function);
        double rarity = 0;
        for (qsizetype at = 0; call != calls.end() && at < std::ssize(call->arguments); ++at) {
            const Argument& argument = call->arguments[at];
            const Parameter* parameter = parameterOf(m_needed, argument.keyword, at);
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

    /// A call that stands in a chain of calls that the step does not want is taken out of it.
    code::Span partFor(const code::Statement& statement, const code::TestFile::CallSite& wanted) const
    {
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
            const bool isNeeded = wanted && (!isRepeat || repeatsModel());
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
        return called.contains(&m_needed) ? parts : decltype(parts)();
    }

    const ModelCode& m_model;
    const code::TestFile& m_file;
    const StepPlan& m_plan;
    const Function& m_needed;
    History& m_history;
    StepWords m_text;
    StepWords m_modelText;
    int m_repeats = 0;
};

std::optional<Attempt> bestAttempt(const Attempt& start, const StepPlan& plan, const Function& needed, History& history,
                                   TestFiles& files)
{
    std::optional<Attempt> best;
    for (const Model& model : plan.models) {
        const bool mayWin = !best || 1 - model.likeness < best->cost;
        if (!mayWin || !model.step->functions.contains(needed.name) ||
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

/// Whether a step such as "It is refused" speaks of the action before it, and has none of its own.
bool refusesPrevious(const StepPlan& plan, const TestBody& body, const History& history)
{
    const StepToDraft& step = *plan.step;
    const auto isNewAction = [&](int function) {
        return !history.checks(function) && std::ranges::none_of(body.steps, [&](const StepCode& earlier) {
            return earlier.functions.contains(history.function(function).name);
        });
    };
    return step.role == StepRole::Check && saysRefusal(step.text) && !plan.isPicked() && body.steps.size() > 1 &&
           !body.steps[body.steps.size() - 2].checks &&
           (!opensWithCheckingVerb(step.text) || std::ranges::none_of(plan.functions, isNewAction));
}

/// Several functions may share a step's values among them.
bool usesAllValues(const QString& text, const StepCode& code)
{
    const StepWords words(text);
    return code.pieces.size() > 1 && std::ranges::all_of(words.words(), [&](const StepWord& word) {
               return !word.isValue() || std::ranges::any_of(code.pieces, [&](const Piece& piece) {
                   return !piece.isAdded && StepWords(piece.text).placeOf(word.value);
               });
           });
}

void writeCalls(Attempt& done, const StepPlan& plan, History& history, TestFiles& files)
{
    Model first;
    int unplaced = INT_MAX;
    bool isAsserted = false;
    for (const int place : plan.functions) {
        const Function& function = history.function(place);
        if (done.drafted.functions.contains(function.name))
            continue;
        std::optional<Attempt> attempt =
            plan.isByName ? std::nullopt : bestAttempt(done, plan, function, history, files);
        if (!attempt || (plan.step->role == StepRole::Check && !attempt->body.steps.back().checks &&
                         !attempt->expectsFailure && !hasCheckingVerb(bareName(function.name)))) {
            Attempt called = done;
            called.unplaced = writeNewCall(called.body, place, plan, called.drafted, history, files);
            if (!attempt || called.body.steps.back().checks) {
                attempt.reset();
                isAsserted |= called.body.steps.back().checks;
                done = std::move(called);
            }
        }
        if (attempt)
            done = std::move(*attempt);
        unplaced = std::min(unplaced, done.unplaced);
        first = attempt && place == plan.functions.front() ? done.model : first;
        done.body.steps.back().checks |= hasCheckingVerb(bareName(function.name));
    }
    DraftedStep& drafted = done.drafted;
    drafted.model = first.step ? first.step->location : Location();
    done.body.steps.back().functions = drafted.functions;
    const bool isWrapped = plan.step->role == StepRole::Check && saysRefusal(plan.step->text) &&
                           !done.body.steps.back().checks && !done.expectsFailure && drafted.doubt.isEmpty() &&
                           expectRefusal(done.body, done.body.steps.size() - 1, plan, drafted, history, files);
    done.body.steps.back().checks |= isWrapped || done.expectsFailure;
    if (drafted.doubt.isEmpty() && !isWrapped)
        drafted.doubt = doubtAbout(plan, first, isAsserted);
    if (drafted.doubt.isEmpty() && !plan.isPicked() && plan.step->role == StepRole::Check &&
        !done.body.steps.back().checks)
        drafted.doubt = Tr::tr("The step expects something, and the code checks nothing.");
    if (drafted.isSettled() && !plan.isPicked() && unplaced > 0 &&
        !usesAllValues(plan.step->text, done.body.steps.back()))
        drafted.doubt = Tr::tr("The step states a value that the code does not use.");
    if (drafted.functions.isEmpty() && !plan.functions.empty())
        drafted.functions.append(history.function(plan.functions.front()).name);
}

/// A check speaks of what the test has done, and so does an action such as "Cancel it". If the best function needs an
/// object made just for it, a close rival that takes one of the test's own is meant.
void preferOwnObject(Attempt& done, const Attempt& start, const StepPlan& plan, History& history, TestFiles& files)
{
    constexpr std::size_t mostRivals = 3;
    const auto adds = [](const Attempt& attempt) {
        return std::ranges::any_of(attempt.body.steps.back().pieces, &Piece::isAdded);
    };
    const auto takesResult = [&](const Attempt& attempt) {
        return std::ranges::any_of(attempt.body.variables, [&](const Variable& variable) {
            return !variable.name.isEmpty() && !variable.maker.isEmpty() &&
                   attempt.body.isUsedAfter(variable.name, start.body.steps.size() - 1, 0);
        });
    };
    // The step may have a word that only the best function's name has.
    const auto isRuledOut = [&](int rival) {
        const auto wordsOf = [&](int function) {
            return StepWords(splitIdentifier(bareName(history.function(function).name)).join(u' '));
        };
        const StepWords words(plan.step->text);
        return plan.step->role == StepRole::Check
                   ? !history.checks(rival)
                   : history.checks(rival) || !wordsOf(rival).beginsLike(wordsOf(plan.functions.front())) ||
                         words.shareOf(wordsOf(plan.functions.front()).without(wordsOf(rival))) > 0;
    };
    if (plan.isPicked() || plan.functions.size() != 1 || !adds(done))
        return;
    for (const Recommendation& rival : plan.answer.results | std::views::take(mostRivals)) {
        if (rival.function == plan.functions.front() || isRuledOut(rival.function) ||
            rival.score < closeRival * plan.answer.results.front().score)
            continue;
        StepPlan other = plan;
        other.functions = {rival.function};
        other.models = history.modelsFor(plan.step->text, rival.function, mostRivals);
        Attempt attempt = start;
        writeCalls(attempt, other, history, files);
        if (!adds(attempt) && attempt.drafted.isSettled() && takesResult(attempt)) {
            done = std::move(attempt);
            return;
        }
    }
}

} // namespace

DraftedStep writeStep(TestBody& body, const StepPlan& plan, History& history, TestFiles& files)
{
    Attempt done{body,
                 {.text = plan.step->text,
                  .answer = plan.answer,
                  .confidence = plan.isPicked() ? Confidence::High : plan.answer.confidence}};
    done.body.steps.push_back({plan.step->text});
    if (refusesPrevious(plan, done.body, history) &&
        expectRefusal(done.body, done.body.steps.size() - 2, plan, done.drafted, history, files)) {
        done.body.steps.back().checks = true;
    } else {
        const Attempt start = done;
        writeCalls(done, plan, history, files);
        preferOwnObject(done, start, plan, history, files);
    }
    done.body.steps.back().notes = notesOn(done.drafted, plan, history);
    body = std::move(done.body);
    return std::move(done.drafted);
}

} // namespace tl::drafting

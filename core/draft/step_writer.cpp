#include "core/draft/step_writer.h"

#include "core/base/tr.h"
#include "core/draft/doubts.h"
#include "core/draft/lead_ins.h"
#include "core/draft/model_follower.h"
#include "core/draft/new_call.h"
#include "core/draft/planning.h"
#include "core/draft/refusals.h"
#include "core/draft/sense.h"
#include "core/draft/step_phrases.h"
#include "core/draft/step_values.h"
#include "core/recommend/function_index.h"
#include "core/text/checking_verbs.h"
#include "core/text/identifiers.h"

#include <ranges>

namespace tl::drafting {
namespace {

/// The share of the best score from which another function is nearly as likely.
constexpr double closeRival = 0.75;
constexpr std::size_t mostRivals = 3;
/// From this share of common words on, a past assertion may lack some of a step's words.
constexpr double alikeAssertion = 0.6;

/// Whether a step such as "It is refused" speaks of the action before it, and has none of its own.
bool refusesPrevious(const StepPlan& plan, const TestBody& body, const History& history)
{
    const StepToDraft& step = *plan.step;
    const bool saysError = plan.functions.empty() && step.text.contains(u"an error", Qt::CaseInsensitive);
    const auto isNewAction = [&](int function) {
        return !history.checks(function) && std::ranges::none_of(body.steps, [&](const StepCode& earlier) {
            return earlier.functions.contains(history.function(function).name);
        });
    };
    return step.role == StepRole::Check && (saysRefusal(step.text) || saysError) && !plan.isPicked() &&
           body.steps.size() > 1 && !body.steps[body.steps.size() - 2].checks &&
           (!opensWithCheckingVerb(step.text) || std::ranges::none_of(plan.functions, isNewAction));
}

/// Several functions may share a step's values among them, the user may have typed one, and one may name an object.
bool usesAllValues(const StepToDraft& step, const TestBody& body)
{
    const StepCode& code = body.steps.back();
    const auto isUsed = [&](const StepWord& word) {
        const auto has = [&](const Piece& piece) {
            return !piece.isAdded && StepWords(piece.text).placeOf(word.value);
        };
        const auto isNamed = [&](const Variable& each) {
            return each.step + 1 < body.steps.size() && each.values.contains(word.value) && !each.name.isEmpty() &&
                   body.isUsedAfter(each.name, body.steps.size() - 1, 0);
        };
        return !word.isValue() || std::ranges::any_of(body.variables, isNamed) ||
               ((code.pieces.size() > 1 || !step.values.isEmpty()) && std::ranges::any_of(code.pieces, has));
    };
    const StepWords words(step.text);
    return std::ranges::all_of(words.words(), isUsed);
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
            plan.isByName ? std::nullopt : bestAttempt(done, plan, &function, history, files);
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
    isAsserted |= done.dropsRefusal || suitNegation(done.body, first, files);
    const bool hasComparison = suitComparison(done.body.steps.back(), first);
    if (drafted.doubt.isEmpty() && !isWrapped)
        drafted.doubt = doubtAbout(plan, first, isAsserted);
    if (drafted.doubt.isEmpty() && !plan.isPicked() && !hasComparison)
        drafted.doubt = Tr::tr("The code compares values in another way than the step says.");
    if (drafted.doubt.isEmpty() && !plan.isPicked() && plan.step->role == StepRole::Check &&
        !done.body.steps.back().checks)
        drafted.doubt = Tr::tr("The step expects something, and the code checks nothing.");
    if (drafted.isSettled() && !plan.isPicked() && unplaced > 0 && !usesAllValues(*plan.step, done.body))
        drafted.doubt = Tr::tr("The step states a value that the code does not use.");
    const QString unit = unitOfTimeIn(plan.step->text);
    const QString unitOfCode =
        unitOfTimeIn(drafted.functions.join(u' ') + u' ' + (first.step ? first.step->text : QString()));
    if (drafted.isSettled() && !plan.isPicked() && !drafted.values.empty() && !unit.isEmpty() &&
        !unitOfCode.isEmpty() && unit != unitOfCode)
        drafted.doubt = Tr::tr("The code may count time in another unit than the step.");
    if (drafted.functions.isEmpty() && !plan.functions.empty())
        drafted.functions.append(history.function(plan.functions.front()).name);
}

/// The other functions that are nearly as likely as a plan's only one, best first.
std::vector<int> closeRivalsOf(const StepPlan& plan)
{
    std::vector<int> rivals;
    for (const Recommendation& rival : plan.answer.results | std::views::take(mostRivals)) {
        if (rival.function != plan.functions.front() && rival.score >= closeRival * plan.answer.results.front().score)
            rivals.push_back(rival.function);
    }
    return rivals;
}

Attempt attemptWith(int rival, Attempt attempt, StepPlan plan, History& history, TestFiles& files)
{
    plan.functions = {rival};
    plan.models = history.modelsFor(plan.step->text, rival, mostRivals);
    plan.hasTwin = false;
    writeCalls(attempt, plan, history, files);
    return attempt;
}

/// A check speaks of what the test has done, and so does an action such as "Cancel it". If the best function needs an
/// object made just for it, a close rival that takes one of the test's own is meant.
void preferOwnObject(Attempt& done, const Attempt& start, const StepPlan& plan, History& history, TestFiles& files)
{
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
    for (const int rival : closeRivalsOf(plan)) {
        if (isRuledOut(rival))
            continue;
        Attempt attempt = attemptWith(rival, start, plan, history, files);
        if (!adds(attempt) && attempt.drafted.isSettled() && takesResult(attempt)) {
            done = std::move(attempt);
            return;
        }
    }
}

/// "Three payees are listed" states a number, so a rival that has a place for one is meant, and not `has_payee`.
void preferCheckThatTakesValues(Attempt& done, const Attempt& start, const StepPlan& plan, History& history,
                                TestFiles& files)
{
    const auto fits = [](const Attempt& attempt) {
        return attempt.unplaced == 0 && attempt.drafted.openParameters().isEmpty();
    };
    const StepWords words(plan.step->text);
    if (plan.isPicked() || plan.step->role != StepRole::Check || plan.functions.size() != 1 || fits(done) ||
        done.drafted.isSettled() || std::ranges::none_of(words.words(), &StepWord::isValue))
        return;
    for (const int rival : closeRivalsOf(plan)) {
        if (!history.checks(rival))
            continue;
        if (Attempt attempt = attemptWith(rival, start, plan, history, files); fits(attempt) && attempt.model.step) {
            done = std::move(attempt);
            return;
        }
    }
}

/// A step such as "The status is open" may need no function, only an assertion that a past step has.
bool writeAssertion(Attempt& done, const StepPlan& plan, History& history, TestFiles& files)
{
    if (plan.assertions.empty())
        return false;
    // A status is checked in one way, whatever the step calls it.
    StepToDraft step = *plan.step;
    StepPlan worded = plan;
    worded.step = &step;
    if (const QString& past = plan.assertions.front().step->text;
        plan.assertions.front().likeness == 1 && !httpStatusIn(past).isEmpty() && !httpStatusIn(step.text).isEmpty() &&
        !step.text.contains(u" not "))
        step.text = QString(past).replace(httpStatusIn(past), httpStatusIn(step.text));
    std::optional<Attempt> attempt = bestAttempt(done, worded, nullptr, history, files);
    if (!attempt || attempt->unplaced > 0 || (attempt->model.likeness < alikeAssertion && attempt->unexplained > 0))
        return false;
    StepCode& code = attempt->body.steps.back();
    code.checks = true;
    const bool hasSense = StepWords(step.text).isNegative() == StepWords(attempt->model.step->text).isNegative() ||
                          suitNegation(attempt->body, attempt->model, files);
    if (!hasSense || !suitComparison(code, attempt->model))
        return false;
    attempt->drafted.model = attempt->model.step->location;
    attempt->drafted.confidence = std::max(attempt->drafted.confidence, Confidence::Medium);
    done = std::move(*attempt);
    return true;
}

void writePlan(Attempt& done, const StepPlan& plan, History& history, TestFiles& files)
{
    if (writeAssertion(done, plan, history, files))
        return;
    const Attempt start = done;
    writeCalls(done, plan, history, files);
    preferOwnObject(done, start, plan, history, files);
    preferCheckThatTakesValues(done, start, plan, history, files);
}

/// Writes each clause of a step, or each item of its list, as if it stood alone. Nothing unless that settles them all.
std::optional<Attempt> byClauses(Attempt attempt, const StepPlan& plan, History& history, TestFiles& files)
{
    const QStringList items = itemsOf(plan.step->text, plan.step->role == StepRole::Check);
    const QStringList clauses = items.isEmpty() ? clausesOf(plan.step->text) : items;
    if (plan.isPicked() || clauses.size() < 2)
        return std::nullopt;
    QStringList functions;
    for (const QString& text : clauses) {
        // A refusal would have ended the test.
        if (deniesRefusal(text))
            continue;
        const StepToDraft clause{text, plan.step->role, {}, plan.step->values};
        StepCode& code = attempt.body.steps.back();
        const std::size_t pieces = code.pieces.size();
        code.text = text;
        code.firstOfClause = pieces;
        code.checks = false;
        writePlan(attempt, planStep(clause, {}, false, history), history, files);
        if (!attempt.drafted.isSettled() || attempt.body.steps.back().pieces.size() == pieces)
            return std::nullopt;
        functions += std::exchange(attempt.drafted.functions, {});
    }
    functions.removeDuplicates();
    attempt.body.steps.back().text = plan.step->text;
    attempt.body.steps.back().functions = attempt.drafted.functions = functions;
    return attempt;
}

/// Whether a step has more clauses than its model, and one of them shares no word with its one statement.
bool lacksClause(const Attempt& attempt)
{
    const StepCode& code = attempt.body.steps.back();
    const QStringList clauses = clausesOf(code.text);
    if (code.pieces.size() != 1 || !attempt.model.step || clauses.size() <= clausesOf(attempt.model.step->text).size())
        return false;
    const StepWords written(splitIdentifier(code.pieces.front().text).join(u' ') + u' ' + attempt.model.step->text);
    return std::ranges::any_of(clauses, [&](const QString& clause) {
        const StepWords words(clause);
        return !deniesRefusal(clause) && std::ranges::none_of(words.words(), &StepWord::isValue) &&
               words.overlapWith(written) == 0;
    });
}

Attempt wholeOrByClauses(Attempt start, const StepPlan& plan, History& history, TestFiles& files)
{
    start.body.steps.back().text = plan.step->text;
    start.drafted.answer = plan.answer;
    start.drafted.confidence = plan.isPicked() ? Confidence::High : plan.answer.confidence;
    Attempt whole = start;
    writePlan(whole, plan, history, files);
    const bool isCheck = plan.step->role == StepRole::Check;
    const StepCode& code = whole.body.steps.back();
    const auto isUnused = [&](const QString& value) {
        return std::ranges::none_of(code.pieces, [&](const Piece& piece) {
            return piece.text.contains(QString(value).remove(u'"'), Qt::CaseInsensitive);
        });
    };
    const bool mayLackPart =
        std::ranges::any_of(listedValuesIn(plan.step->text), isUnused) || plan.step->text.contains(u" twice") ||
        (isCheck && (code.pieces.size() > 1 ? code.functions.size() > 1
                                            : whole.drafted.values.size() < 2 || plan.step->text.contains(u" but ")));
    if (auto parts = !whole.drafted.isSettled() || mayLackPart ? byClauses(start, plan, history, files) : std::nullopt)
        return std::move(*parts);
    if (!plan.isPicked() && whole.drafted.isSettled() && lacksClause(whole))
        whole.drafted.doubt = Tr::tr("The code may cover only a part of this step.");
    return whole;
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
        // The suite may check the message of the exception that it has caught.
        if (Attempt checked = done; !done.drafted.doubt.isEmpty() && writeAssertion(checked, plan, history, files) &&
                                    checked.body.steps.back().pieces.size() == 1) {
            done = std::move(checked);
            done.drafted.doubt.clear();
        }
    } else if (!plan.onlyLooks) {
        const Attempt start = done;
        done = wholeOrByClauses(start, plan, history, files);
        if (plan.planInFull) {
            Attempt full = wholeOrByClauses(start, *plan.planInFull, history, files);
            const StepWords subject(start.body.steps[start.body.steps.size() - 2].text);
            const bool namesOne = std::ranges::any_of(
                subject.words(), [](const StepWord& word) { return word.kind != StepWord::Kind::Plain; });
            if (lacksSubject(plan.step->text) || (full.drafted.isSettled() && (namesOne || !done.drafted.isSettled())))
                done = std::move(full);
        }
        const bool succeeds =
            !plan.isPicked() && plan.step->role == StepRole::Check && onlySaysSuccess(plan.step->text);
        if (!done.drafted.isSettled() &&
            (plan.mayOnlyLook || (succeeds && refusesByExceptions(start.body, history, files))))
            done = start;
    }
    done.body.steps.back().text = plan.step->text;
    done.body.steps.back().notes = notesOn(done.drafted, plan, history);
    body = std::move(done.body);
    return std::move(done.drafted);
}

} // namespace tl::drafting

#include "core/draft/step_writer.h"

#include "core/base/tr.h"
#include "core/draft/new_call.h"
#include "core/draft/statement_copier.h"
#include "core/recommend/function_index.h"

namespace tl::drafting {
namespace {

/// From this likeness on, a model's statements that call nothing of the library are part of what the step means.
constexpr double likeEnough = 0.45;
/// And from this one on, all of its statements are.
constexpr double nearlySame = 0.9;

/// What counts against a way to write a step, where a model with the very same text has 0 and an unlike one has 1.
namespace cost {
constexpr double openValue = 0.25;
constexpr double unplacedValue = 0.35;
constexpr double failedStatement = 0.8;
constexpr double addedStatement = 0.08;
constexpr double addedDefinition = 0.03;
constexpr double otherFile = 0.05;
constexpr double missingFunction = 0.2;
constexpr double oppositeSense = 0.7;
constexpr double repeatedCall = 0.15;
} // namespace cost

struct Attempt {
    TestBody body;
    DraftedStep drafted;
    Model model = {};
    int unplaced = 0;
    double cost = 0;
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
        const auto parts = chosenParts(attempt.drafted);
        if (parts.empty())
            return std::nullopt;
        const qsizetype definitions = attempt.body.frame.size();
        const qsizetype wereOpen = attempt.drafted.openParameters().size();
        ModelValues values(m_model, m_plan, m_history);
        for (const auto& [statement, part] : parts)
            values.addPlaces(part, m_file.isAssertion(*statement));
        values.settle(attempt.body, attempt.drafted);
        StatementCopier copier(attempt.body, m_model, *m_plan.step, attempt.drafted, &values, m_history);
        for (const auto& [parameter, value] : values.missingThings())
            copier.makeThing(parameter, value);
        for (const auto& [statement, part] : parts)
            copier.copy(*statement, part);

        attempt.model = m_model.model;
        attempt.unplaced = values.unplaced();
        const auto missing = std::ranges::count_if(m_plan.functions, [&](int each) {
            return !attempt.drafted.functions.contains(m_history.function(each).name);
        });
        attempt.cost = 1 - m_model.model.likeness +
                       cost::openValue * double(attempt.drafted.openParameters().size() - wereOpen) +
                       cost::unplacedValue * values.unplaced() + cost::failedStatement * copier.failed() +
                       cost::addedStatement * copier.added() +
                       cost::addedDefinition * double(attempt.body.frame.size() - definitions) +
                       cost::missingFunction * double(missing) +
                       (m_model.origin.file == attempt.body.frame.style().file ? 0 : cost::otherFile) +
                       (m_text.isNegative() == m_modelText.isNegative() ? 0 : cost::oppositeSense) +
                       cost::repeatedCall * m_repeats;
        return attempt;
    }

private:
    bool repeatsModel() const { return m_model.model.likeness >= nearlySame || m_text.hasWordsOf(m_modelText); }

    bool isWanted(const Function& function) const
    {
        const bool isPlanned =
            std::ranges::any_of(m_plan.functions, [&](int each) { return &m_history.function(each) == &function; });
        return isPlanned || (!m_plan.isPicked() && (repeatsModel() || m_text.shareOf(bareName(function.name)) == 1));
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

    std::vector<std::pair<const code::Statement*, code::Span>> chosenParts(const DraftedStep& drafted)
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

} // namespace

DraftedStep writeStep(TestBody& body, const StepPlan& plan, History& history, TestFiles& files)
{
    Attempt done{body,
                 {.text = plan.step->text,
                  .answer = plan.answer,
                  .confidence = plan.isPicked() ? Confidence::High : plan.answer.confidence}};
    done.body.steps.push_back({plan.step->text});
    Model first;
    int unplaced = INT_MAX;
    for (const int place : plan.functions) {
        const Function& function = history.function(place);
        if (done.drafted.functions.contains(function.name))
            continue;
        std::optional<Attempt> attempt = bestAttempt(done, plan, function, history, files);
        if (attempt)
            done = std::move(*attempt);
        unplaced = std::min(unplaced, attempt ? done.unplaced
                                              : writeNewCall(done.body, place, plan, done.drafted, history, files));
        first = attempt && place == plan.functions.front() ? done.model : first;
    }
    DraftedStep& drafted = done.drafted;
    drafted.model = first.step ? first.step->location : Location();
    if (drafted.doubt.isEmpty())
        drafted.doubt = doubtAbout(plan, first);
    if (drafted.isSettled() && !plan.isPicked() && unplaced > 0)
        drafted.doubt = Tr::tr("The step states a value that the code does not use.");
    if (drafted.functions.isEmpty() && !plan.functions.empty())
        drafted.functions.append(history.function(plan.functions.front()).name);
    done.body.steps.back().notes = notesOn(drafted, plan, history);
    body = std::move(done.body);
    return std::move(drafted);
}

QStringList notesOn(const DraftedStep& drafted, const StepPlan& plan, const History& history)
{
    QStringList notes;
    if (!drafted.doubt.isEmpty())
        notes << drafted.doubt << alternativesOf(plan, drafted, history);
    for (const DraftedValue& value : drafted.values) {
        if (value.isOpen && value.code.isEmpty())
            notes.append(Tr::tr("Nothing in this test gives “%1”.").arg(value.parameter));
        else if (value.isOpen && value.alternatives.isEmpty())
            notes.append(Tr::tr("Give the value of “%1”.").arg(value.parameter));
        else if (value.isOpen)
            notes.append(Tr::tr("Give the value of “%1”. Past steps have: %2")
                             .arg(value.parameter, value.alternatives.join(u", ")));
    }
    notes.removeAll(QString());
    return notes;
}

} // namespace tl::drafting

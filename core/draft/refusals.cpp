#include "core/draft/refusals.h"

#include "core/base/tr.h"
#include "core/draft/statement_copier.h"
#include "core/draft/step_phrases.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

constexpr std::size_t mostRefusalsRead = 40;

/// A past step that expects a refusal.
struct PastRefusal {
    ModelCode code;
    const code::Statement* block;
    /// Whether it refuses the same function, and whether the draft has done all that its test did to cause that.
    bool hasSameAction;
    bool hasSameCause;
    /// The share of the words of its reason that the draft's steps have.
    double reasonStated;
    /// Whether the step that expects the refusal gives that reason, or the words of the exception's name.
    bool hasStatedReason = false;
    /// Whether the suite expects all its refusals, which are several, in just this way.
    bool isTheOnlyWay = false;
};

/// The call inside `expect(…).rejects.toThrow()` or `expect(() => …).toThrow()`; empty for any other statement.
code::Span refusedCallIn(const code::Statement& statement, const code::TestFile& file)
{
    static const QRegularExpression expecting(
        uR"((?s)^(?:await )?expect\((?:\(\) => )?+([^{].*)\)\s*(\.rejects)?\.toThrow\w*\()"_s);
    const QRegularExpressionMatch match = expecting.match(file.textOf(statement.span));
    return match.hasMatch()
               ? code::Span{statement.span.start + match.capturedStart(1), statement.span.start + match.capturedEnd(1)}
               : code::Span();
}

/// The part of a statement that holds the reason for its refusal.
code::Span reasonPartOf(const code::Statement& statement, const code::TestFile& file)
{
    const code::Span call = refusedCallIn(statement, file);
    return call.size() > 0 ? code::Span{call.end, statement.span.end} : statement.head();
}

/// "AccountFrozen" for `pytest.raises(AccountFrozenError)`.
QString exceptionIn(const QString& head)
{
    static const QRegularExpression name(uR"(\((?:\w+\.)*(\p{Lu}\w*?)(Error|Exception)?\b)"_s);
    return name.match(head).captured(1);
}

/// Whether a past step ends with all that a step says after "fails" or "is refused", such as "for lack of space".
bool givesSameReason(const QString& step, const QString& past)
{
    static const QRegularExpression opening(uR"(^.*\b(fails?|refused|rejected|denied|declined)\b)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    const StepWords reason(step.contains(opening) ? QString(step).remove(opening) : QString());
    return !reason.contentKeys().isEmpty() && StepWords(past).hasWordsOf(reason);
}

/// The steps of the history that say that something is refused, those that call one of `functions` first.
std::vector<const Step*> refusingSteps(const QStringList& functions, const code::Language& language,
                                       const History& history)
{
    std::vector<const Step*> steps;
    for (const Step& step : history.corpus().steps) {
        // A test may catch the exception in one step, and speak of it in the next.
        const bool isTry = step.text.contains(u"try to", Qt::CaseInsensitive) || step.text.contains(u"tries to");
        if (!step.functions.isEmpty() && (isTry || saysRefusal(step.text)) && languageOf(step) == &language)
            steps.push_back(&step);
    }
    std::ranges::stable_partition(steps, [&](const Step* step) {
        return std::ranges::find_first_of(step->functions, functions) != step->functions.end();
    });
    steps.resize(std::min(steps.size(), mostRefusalsRead));
    return steps;
}

/// What sets a refusal apart is the last thing that its test did before it, and that must be what the draft did last.
bool hasSameCause(const Step& refusal, const TestBody& body, std::size_t step, const History& history)
{
    const bool isFirst = &refusal == history.corpus().steps.data() || (&refusal - 1)->testCase != refusal.testCase;
    const QStringList cause = isFirst ? QStringList() : (&refusal - 1)->functions;
    return step > 0 && !cause.isEmpty() && body.steps[step - 1].functions.contains(cause.back());
}

std::optional<PastRefusal> likestRefusal(const TestBody& body, std::size_t step, const History& history,
                                         TestFiles& files)
{
    const QStringList& action = body.steps[step].functions;
    QString told;
    for (const StepCode& each : body.steps)
        told += each.text + u' ';
    const StepWords words(told);
    std::vector<PastRefusal> found;
    for (const Step* past : refusingSteps(action, body.frame.language(), history)) {
        const std::optional<ModelCode> code = codeOf({past}, history, files);
        for (const code::Statement* block : code ? code->statements : std::vector<const code::Statement*>()) {
            const bool awaits = body.steps[step].pieces.back().text.contains(u"await ");
            if (!expectsFailure(*block, code->file()) ||
                (refusedCallIn(*block, code->file()).size() > 0 &&
                 awaits != code->file().textOf(block->span).contains(u".rejects")))
                continue;
            const std::span reasons = code->file().literalsIn(reasonPartOf(*block, code->file()));
            const QString& last = body.steps.back().text;
            const QString reason =
                reasons.empty() ? exceptionIn(code->file().textOf(block->head())) : reasons.front().value;
            found.push_back({*code, block, std::ranges::find_first_of(past->functions, action) != past->functions.end(),
                             hasSameCause(*past, body, step, history), reasons.empty() ? 0 : words.shareOf(reason),
                             StepWords(last).shareOf(reason) == 1 || givesSameReason(last, past->text)});
        }
    }
    const auto best = std::ranges::max_element(found, {}, [](const PastRefusal& each) {
        return std::tuple(each.hasStatedReason, each.hasSameAction, each.reasonStated == 1, each.hasSameCause,
                          each.reasonStated);
    });
    const auto headOf = [](const PastRefusal& each) {
        return each.code.file().textOf(each.block->head()).section(u',', 0, 0).section(u')', 0, 0);
    };
    if (found.size() > 1)
        best->isTheOnlyWay = std::ranges::count(found, headOf(*best), headOf) == std::ssize(found);
    return best == found.end() ? std::nullopt : std::optional(*best);
}

} // namespace

bool expectsFailure(const code::Statement& statement, const code::TestFile& file)
{
    static const QRegularExpression expecting(
        uR"(^([\w ]+ = )?(with |(\w+\.)?assert)[^(]*(?i:raise|throw|refus|reject|fail|error))"_s);
    return refusedCallIn(statement, file).size() > 0 ||
           (statement.hasBody() && file.textOf(statement.head()).contains(expecting));
}

bool refusesByExceptions(const TestBody& body, const History& history, TestFiles& files)
{
    const std::size_t step = body.steps.size() - 1;
    return step > 0 && !body.steps[step - 1].pieces.empty() && likestRefusal(body, step - 1, history, files);
}

bool expectRefusal(TestBody& body, std::size_t step, const StepPlan& plan, DraftedStep& drafted, History& history,
                   TestFiles& files)
{
    const std::optional<PastRefusal> past =
        body.steps[step].pieces.empty() ? std::nullopt : likestRefusal(body, step, history, files);
    if (!past)
        return false;
    const code::TestFile& file = past->code.file();
    const code::Statement& block = *past->block;
    const bool isSure =
        past->hasStatedReason || (past->hasSameAction && (past->hasSameCause || past->reasonStated == 1));
    const code::Span refused = refusedCallIn(block, file);
    const bool isInline = refused.size() > 0;
    const StepWords stated(plan.step->text);
    const auto message = std::ranges::find(stated.words(), StepWord::Kind::Quoted, &StepWord::kind);
    const bool quotesMessage = message != stated.words().end();
    TestBody tried = body;
    DraftedStep result = drafted;
    std::vector<Replacement> reasons;
    for (const code::TestFile::Literal& literal : file.literalsIn(reasonPartOf(block, file))) {
        const bool isStated = quotesMessage && !literal.isNumber;
        const QString old = file.textOf(literal.span);
        // toThrow() and pytest.raises() need no reason.
        if ((isInline || literal.keyword == u"match") && !isStated && !isSure &&
            (isInline || past->hasSameAction || past->isTheOnlyWay)) {
            const qsizetype comma =
                block.span.start + file.textOf({block.span.start, literal.span.start}).lastIndexOf(u',');
            reasons.push_back({{isInline ? literal.span.start : comma, literal.span.end}, {}});
            continue;
        }
        const DraftedValue reason{u"reason"_s, isStated ? stringLiteral(message->value, file.language(), old) : old,
                                  !isStated && !isSure};
        reasons.push_back({literal.span, addValue(result, reason, *plan.step).code});
    }
    static const QRegularExpression bareRaises(uR"(^with pytest\.raises\([\w.]+\K\):)"_s);
    static const QRegularExpression plainText(uR"(^[\p{L}\p{N} ]+$)"_s);
    if (const qsizetype end = file.textOf(block.head()).indexOf(bareRaises);
        end >= 0 && step + 1 < body.steps.size() && quotesMessage && message->value.contains(plainText))
        reasons.push_back({{block.span.start + end, block.span.start + end},
                           u", match="_s + stringLiteral(message->value, file.language())});
    const bool hasReason = !reasons.empty();
    const QString caught = file.declaredIn(block.head()).value(0);
    const QString ownCaught = caught.isEmpty() ? caught : tried.freeName(caught);
    for (const code::TestFile::Name& name : file.namesIn(block.head())) {
        if (name.text == caught)
            reasons.push_back({name.span, ownCaught});
    }
    StatementCopier copier(tried, past->code, *plan.step, result, nullptr, history);
    const std::optional<QString> head =
        isInline ? copier.expression({block.span.start, refused.start}) : copier.expression(block.head(), {}, reasons);
    const std::optional<QString> tail =
        isInline ? copier.expression(reasonPartOf(block, file), {}, reasons) : copier.expression(block.tail());
    if (!head || !tail || copier.added() > 0)
        return false;

    Piece& piece = tried.steps[step].pieces.back();
    QString ending = (block.hasShortBody ? u"}"_s : QString()) + tail->trimmed();
    // The model may have been the whole body of a lambda.
    ending += ending.endsWith(u')') ? file.language().calls.statementEnd.toString() : QString();
    QString action = piece.unbound.isEmpty() ? piece.text : piece.unbound;
    static const QRegularExpression aroundCall(u"^await |;$"_s);
    piece = {isInline ? *head + action.remove(aroundCall) + *tail
                      : head->trimmed() + (block.hasShortBody ? u" {\n"_s : u"\n"_s) + indented(action, u"    "_s) +
                            (ending.isEmpty() ? ending : u'\n' + ending)};
    // A request that is refused has no result.
    std::erase_if(tried.variables, [&](const Variable& variable) {
        return variable.step == step && variable.piece + 1 == tried.steps[step].pieces.size() &&
               !variable.maker.isEmpty();
    });
    if (!caught.isEmpty())
        tried.variables.push_back({.name = ownCaught, .modelName = caught, .step = step});
    for (const code::TestFile::CallSite* call : file.callsIn(isInline ? code::Span() : block.head())) {
        if (const Function* function = functionOf(*call, *past->code.model.step, history))
            result.functions.append(function->name);
    }
    result.model = past->code.model.step->location;
    if (!past->hasSameAction && !past->isTheOnlyWay && !isSure && !hasReason && !plan.isPicked())
        result.doubt = Tr::tr("No past step shows how the suite expects this to fail.");
    if (step + 1 < body.steps.size() && !hasReason && quotesMessage)
        result.doubt = Tr::tr("The step states a value that the code does not use.");
    body = std::move(tried);
    drafted = std::move(result);
    return true;
}

} // namespace tl::drafting

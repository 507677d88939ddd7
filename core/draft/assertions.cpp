#include "core/draft/assertions.h"

#include "core/base/tr.h"
#include "core/draft/code_text.h"
#include "core/draft/step_values.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

constexpr std::size_t mostFunctionsAsserted = 12;
constexpr int modelsOfAssertedFunction = 3;

std::optional<AssertionForm> formOf(const ModelCode& code, const code::Statement& statement, code::Span call)
{
    const code::TestFile& file = code.file();
    AssertionForm form{code, &statement, call};
    std::vector<code::Span> others;
    const auto add = [&](code::Span span) {
        const auto holds = [&](code::Span each) { return each.contains(span); };
        if (span.contains(call) || call.contains(span) || std::ranges::any_of(others, holds) ||
            std::ranges::any_of(form.messages, holds))
            return;
        static const QRegularExpression sentence(uR"(^f?["'`][^"'`]*\w \w+ \w)"_s);
        (file.textOf(span).contains(sentence) ? form.messages : others).push_back(span);
    };
    for (const code::TestFile::CallSite* each : file.callsIn(statement.span)) {
        for (const code::TestFile::Argument& argument : each->arguments)
            add(argument.value);
    }
    for (const code::TestFile::Literal& literal : file.literalsIn(statement.span))
        add(literal.span);
    static const QRegularExpression verdict(u"^([Tt]rue|[Ff]alse)$"_s);
    std::erase_if(others, [&](code::Span span) { return file.textOf(span).contains(verdict); });
    form.expected = others.empty() ? code::Span() : others.front();
    return others.size() > 1 || file.textOf({call.end, call.end + 1}) == u"." ? std::nullopt : std::optional(form);
}

bool suits(const AssertionForm& form, bool isVerdict, bool isNegative)
{
    std::vector<Replacement> blanks = {{form.call, {}}, {form.expected, {}}};
    for (const code::Span message : form.messages)
        blanks.push_back({message, {}});
    const QString rest = rewritten(form.code.file(), form.statement->span, blanks);
    static const QRegularExpression negation(uR"([Ff]als[ey]|\bnot\b|Not|!)"_s);
    static const QRegularExpression equality(uR"(==|[Ee]q|toBe\()"_s);
    return rest.contains(negation) == isNegative &&
           (isVerdict ? form.expected.size() == 0 : form.expected.size() > 0 && rest.contains(equality));
}

} // namespace

std::optional<QString> AssertionForm::written(const QString& newCall, const QString& newExpected, const QString& step,
                                              FileFrame& frame) const
{
    const code::TestFile& file = code.file();
    const bool awaits = file.textOf({statement->span.start, call.start}).endsWith(u"await ");
    std::vector<Replacement> replacements = {
        {call, awaits && newCall.startsWith(u"await ") ? newCall.section(u' ', 1) : newCall}};
    if (expected.size() > 0)
        replacements.push_back({expected, newExpected});
    for (const code::Span message : messages)
        replacements.push_back({message, stringLiteral(step, file.language(), file.textOf(message))});
    for (const code::TestFile::Name& name : file.namesIn(statement->span)) {
        const auto covers = [&](const Replacement& each) { return each.span.contains(name.span); };
        if (std::ranges::none_of(replacements, covers) &&
            (file.declaredIn(code.origin.test().body).contains(name.text) || !frame.provide(name.text, code.origin)))
            return std::nullopt;
    }
    return rewritten(file, statement->span, replacements);
}

std::optional<AssertionForm> assertionFor(int function, const QString& step, const code::Language& language,
                                          const History& history, TestFiles& files)
{
    const Function& own = history.function(function);
    std::vector<int> functions = {function};
    for (int other = 0; other < int(history.corpus().functions.size()) && functions.size() < mostFunctionsAsserted;
         ++other) {
        const Function& like = history.function(other);
        if (other != function && history.isUsed(other) && like.language == own.language &&
            (givesVerdict(own) ? givesVerdict(like)
                               : like.definition.returnType == own.definition.returnType && history.checks(other)))
            functions.push_back(other);
    }
    const bool isNegative = StepWords(step).isNegative();
    for (const int each : functions) {
        for (const Model& model : history.modelsFor(step, each, modelsOfAssertedFunction)) {
            const std::optional<ModelCode> code =
                languageOf(*model.step) == &language ? codeOf(model, history, files) : std::nullopt;
            for (const code::Statement* statement : code ? code->statements : std::vector<const code::Statement*>()) {
                for (const code::TestFile::CallSite* call : code->file().callsIn(statement->span)) {
                    const bool isAsserted = !statement->hasBody() && code->file().isAssertion(*statement) &&
                                            functionOf(*call, *model.step, history) == &history.function(each);
                    if (auto form = isAsserted ? formOf(*code, *statement, call->span) : std::nullopt;
                        form && suits(*form, givesVerdict(own), isNegative))
                        return form;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace tl::drafting

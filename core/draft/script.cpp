#include "core/draft/script.h"

#include "core/base/tr.h"
#include "core/code/languages/language.h"
#include "core/corpus/calls.h"
#include "core/recommend/function_index.h"

#include <QRegularExpression>

namespace tl {
namespace {

using code::CallSyntax;

const CallSyntax& syntaxOf(const Function& function)
{
    return code::languageNamed(function.language).calls;
}

/// A line break or two spaces would end a cell of a tabular language, and # would comment it out.
QString asCell(const QString& text)
{
    return (text.trimmed().startsWith(u'#') ? u"\\"_s : QString()) + text.simplified();
}

/// A function from a table, or from a project that has not been refreshed, has only its signature to tell how a
/// parameter is passed.
Parameter withKindFromSignature(Parameter parameter, const QString& signature, const CallSyntax& syntax)
{
    // It captures what follows the parameter's name, up to the next parameter.
    const QRegularExpression declared(uR"((?:[(,]\s*|\$\{)%1\b((?:[^,()\[\]$]|\[(?1)(?:,(?1))*\])*))"_s.arg(
        QRegularExpression::escape(parameter.name)));
    const QRegularExpressionMatch match = declared.match(signature);
    const QString declaration = match.captured(1).trimmed();
    const bool isKeyword = declaration.startsWith(u':') && syntax.keywordArgument.contains(u':');
    if (parameter.name.startsWith(u'*') || (!match.hasMatch() && signature.contains(u'*' + parameter.name)))
        parameter.kind = Parameter::Kind::Variadic;
    else
        parameter.kind = isKeyword ? Parameter::Kind::Keyword : Parameter::Kind::Positional;
    if (declaration.contains(u'=') || (isKeyword && declaration.size() > 1))
        parameter.defaultValue = declaration.section(declaration.contains(u'=') ? u'=' : u':', 1).trimmed();
    return parameter;
}

bool isRequired(const Parameter& parameter)
{
    using enum Parameter::Kind;
    return !parameter.defaultValue &&
           (parameter.kind == Positional || parameter.kind == PositionalOrKeyword || parameter.kind == Keyword);
}

QStringList argumentsOf(const Function& function, const CallSyntax& syntax)
{
    QStringList arguments;
    QStringList braced;
    for (Parameter parameter : function.parameters) {
        if (parameter.kind == Parameter::Kind::Unknown)
            parameter = withKindFromSignature(parameter, function.signature, syntax);
        if (!isRequired(parameter))
            continue;
        if (syntax.isTabular) {
            arguments.append(asCell(parameter.name.endsWith(u'}') ? parameter.name : u"${%1}"_s.arg(parameter.name)));
        } else if (syntax.bracesKeywordArguments && parameter.kind == Parameter::Kind::Keyword) {
            braced.append(asIdentifier(parameter.name, syntax));
        } else {
            const QString name = asIdentifier(parameter.name, syntax);
            arguments.append(parameter.kind == Parameter::Kind::Keyword ? syntax.keywordArgument.arg(name, name)
                                                                        : name);
        }
    }
    if (!braced.isEmpty())
        arguments.append(u"{ %1 }"_s.arg(braced.join(u", "_s)));
    return arguments;
}

/// What a step calls the function on, with its dot; empty if the step calls it bare. Nothing if the step does not
/// show it, or if the receiver is more than a name with members and subscripts.
std::optional<QString> receiverIn(const Step& step, const Function& function)
{
    for (const Call& call : unpackCalls(step.calls)) {
        if (call.function == function.name && !call.receiver.contains(u'(') && !call.receiver.contains(u'\n'))
            return call.receiver.isEmpty() ? QString() : call.receiver + u'.';
    }
    // The code alone does not tell two namesakes apart.
    const auto isNamesake = [&](const QString& name) {
        return name != function.name && bareName(name) == bareName(function.name);
    };
    if (!step.calls.isEmpty() || step.code.isEmpty() || !step.functions.contains(function.name) ||
        std::ranges::any_of(step.functions, isNamesake))
        return {};
    const QRegularExpression call(
        uR"((?<![\w.@$])((?:[@$]?\w+(?:\.|::))*)%1\b)"_s.arg(QRegularExpression::escape(bareName(function.name))));
    const QRegularExpressionMatch match = call.match(step.code);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

std::optional<QString> pastReceiver(const Recommender& recommender, int function)
{
    const Corpus& corpus = recommender.corpus();
    for (const Neighbour& step : recommender.graph().neighbours(function, NodeKind::Step)) {
        for (const int place : recommender.graph().node(step.node).steps) {
            if (auto receiver = receiverIn(corpus.steps[place], corpus.functions[function]))
                return receiver;
        }
    }
    return {};
}

/// A module as it is; for a class, a variable named after it.
QString likelyReceiver(const Function& function, const CallSyntax& syntax)
{
    const QString owner = bareName(ownerName(function.name)).toString();
    const Definition& definition = function.definition;
    const bool isCalledBare =
        definition.kind == Definition::Kind::Function && (definition.module.isEmpty() || syntax.importsFunctionsByName);
    if (owner.isEmpty() || isCalledBare)
        return {};
    const QString name = asIdentifier(owner, syntax);
    if (!name.front().isUpper() || function.definition.kind == Definition::Kind::StaticMethod)
        return name + u'.';
    const QString instance = syntax.instanceName(name);
    return (syntax.reservedWords.split(u' ').contains(instance) ? instance + u'_' : instance) + u'.';
}

} // namespace

QString asIdentifier(QString text, const CallSyntax& syntax)
{
    static const QRegularExpression foreign(uR"([^\p{L}\p{Nd}_]+)"_s);
    const bool hasEnding = text.size() > 1 && syntax.nameEndings.contains(text.back());
    const QString ending = hasEnding ? text.last(1) : QString();
    text = text.chopped(ending.size())
               .normalized(QString::NormalizationForm_KC)
               .replace(foreign, u" "_s)
               .trimmed()
               .replace(u' ', u'_');
    if (text.isEmpty() || text.front().isDigit())
        text.prepend(u'_');
    return syntax.reservedWords.split(u' ').contains(text) ? text + u'_' : text + ending;
}

std::vector<CaseStep> splitCase(const QString& text)
{
    static const QRegularExpression lineEnd(uR"(\R)"_s);
    static const QRegularExpression numbering(
        uR"(^(?:[-*•]\s+|(?:step|步骤)\s*\d+(?:\.\d+)*\s*[.:)：、]?|[(（]?\d+(?:\.\d+)*(?:[.:](?!\d)|[)）、：]))\s*)"_s,
        QRegularExpression::CaseInsensitiveOption);
    std::vector<CaseStep> steps;
    for (const QString& line : text.split(lineEnd)) {
        if (const QString step = line.simplified().remove(numbering); !step.isEmpty())
            steps.push_back({step});
    }
    return steps;
}

QString parameterListOf(const Function& function)
{
    QStringList names;
    for (const Parameter& parameter : function.parameters)
        names.append(parameter.name);
    return u"(%1)"_s.arg(names.join(u", "_s));
}

QString signatureOf(const Function& function)
{
    return function.signature.isEmpty() ? bareName(function.name).toString() + parameterListOf(function)
                                        : function.signature.simplified();
}

QString callOf(const Recommender& recommender, int function)
{
    const Function& called = recommender.corpus().functions[function];
    const CallSyntax& syntax = syntaxOf(called);
    const QString name = bareName(called.name).toString();
    const QStringList arguments = argumentsOf(called, syntax);
    if (syntax.isTabular)
        return (QStringList(asCell(name)) + arguments).join(u"    "_s);
    const QString receiver = pastReceiver(recommender, function).value_or(likelyReceiver(called, syntax));
    const QStringView opening = called.definition.kind == Definition::Kind::Constructor ? syntax.creation
                                : called.definition.returnType.startsWith(u"Promise")   ? u"await "
                                                                                        : u"";
    return u"%1%2%3(%4)%5"_s.arg(opening, receiver, asIdentifier(name, syntax), arguments.join(u", "_s),
                                 syntax.statementEnd);
}

QString scriptOf(const Recommender& recommender, std::span<const CaseStep> steps)
{
    const CallSyntax* syntax = &syntaxOf({});
    std::vector<QStringList> calls;
    for (const CaseStep& step : steps) {
        calls.emplace_back();
        for (const QString& name : step.functions) {
            if (const std::optional<int> function = recommender.findFunction(name)) {
                syntax = &syntaxOf(recommender.corpus().functions[*function]);
                calls.back().append(callOf(recommender, *function));
            }
        }
    }
    const auto comment = [&](const QString& text) { return u"%1 %2"_s.arg(syntax->comment, text.simplified()); };
    QStringList blocks;
    for (std::size_t at = 0; at < steps.size(); ++at) {
        const QString body =
            calls[at].isEmpty() ? comment(Tr::tr("(No function matches this step.)")) : calls[at].join(u'\n');
        blocks.append(comment(steps[at].text) + u'\n' + body + u'\n');
    }
    return blocks.join(u'\n');
}

std::vector<CaseStep> withBestFunctions(const Recommender& recommender, std::vector<CaseStep> steps,
                                        std::span<const Answer> answers)
{
    for (std::size_t at = 0; at < steps.size(); ++at) {
        if (steps[at].functions.isEmpty() && !answers[at].results.empty())
            steps[at].functions.append(recommender.corpus().functions[answers[at].results.front().function].name);
    }
    return steps;
}

} // namespace tl

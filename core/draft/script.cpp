#include "core/draft/script.h"

#include "core/base/tr.h"
#include "core/recommend/function_index.h"

#include <QRegularExpression>

namespace tl {
namespace {

struct CallSyntax {
    QStringView language;
    QStringView comment;
    /// Before the variable that holds an instance of a class.
    QStringView instancePrefix;
    /// Whether a call is a keyword and its arguments in cells, with no receiver.
    bool isTabular = false;
};

constexpr auto syntaxes = std::to_array<CallSyntax>({
    {u"python", u"#", u""},
    {u"ruby", u"#", u"@"},
    {u"go", u"//", u""},
    {u"robot", u"#", u"", true},
});

const CallSyntax& syntaxOf(const Function& function)
{
    const auto found = std::ranges::find(syntaxes, QStringView(function.language), &CallSyntax::language);
    return found != syntaxes.end() ? *found : syntaxes.front();
}

/// What follows the parameter's name in the signature, up to the next parameter.
QString declarationOf(const Parameter& parameter, const QString& signature)
{
    const QRegularExpression declared(uR"((?:[(,]\s*|\$\{)%1\b((?:[^,()\[\]$]|\[(?1)(?:,(?1))*\])*))"_s.arg(
        QRegularExpression::escape(parameter.name)));
    const QRegularExpressionMatch match = declared.match(signature);
    return match.hasMatch()                            ? match.captured(1).trimmed()
           : signature.contains(u'*' + parameter.name) ? u"="_s
                                                       : QString();
}

QStringList argumentsOf(const Function& function, const CallSyntax& syntax)
{
    QStringList arguments;
    for (const Parameter& parameter : function.parameters) {
        const QString declaration = declarationOf(parameter, function.signature);
        const bool isRubyKeyword = syntax.language == u"ruby" && declaration.startsWith(u':');
        if (parameter.name.startsWith(u'*') || declaration.contains(u'=') || (isRubyKeyword && declaration.size() > 1))
            continue;
        if (syntax.isTabular)
            arguments.append(parameter.name.endsWith(u'}') ? parameter.name : u"${%1}"_s.arg(parameter.name));
        else
            arguments.append(isRubyKeyword ? u"%1: %1"_s.arg(parameter.name) : parameter.name);
    }
    return arguments;
}

/// With its dot; empty where past steps call the function bare.
std::optional<QString> pastReceiver(const Recommender& recommender, int function)
{
    const QString name = bareName(recommender.corpus().functions[function].name).toString();
    const QRegularExpression call(
        uR"((?<![\w.@$])((?:[@$]?\w+(?:\.|::))*)%1\b)"_s.arg(QRegularExpression::escape(name)));
    for (const Neighbour& step : recommender.graph().neighbours(function, NodeKind::Step)) {
        for (const int place : recommender.graph().node(step.node).steps) {
            if (const auto match = call.match(recommender.corpus().steps[place].code); match.hasMatch())
                return match.captured(1);
        }
    }
    return {};
}

/// A module as it is; for a class, a variable named after it.
QString likelyReceiver(const Function& function, const CallSyntax& syntax)
{
    static const QRegularExpression wordBreak(u"(?<=[a-z0-9])(?=[A-Z])"_s);
    QString owner = bareName(ownerName(function.name)).toString();
    if (owner.isEmpty())
        return owner;
    if (owner.front().isUpper() && syntax.language == u"go")
        owner[0] = owner.front().toLower();
    else if (owner.front().isUpper())
        owner = syntax.instancePrefix.toString() + owner.replace(wordBreak, u"_"_s).toLower();
    return owner + u'.';
}

} // namespace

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
        return (QStringList(name) + arguments).join(u"    "_s);
    const QString receiver = pastReceiver(recommender, function).value_or(likelyReceiver(called, syntax));
    return u"%1%2(%3)"_s.arg(receiver, name, arguments.join(u", "_s));
}

QString scriptOf(const Recommender& recommender, std::span<const CaseStep> steps)
{
    const CallSyntax* syntax = &syntaxes.front();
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

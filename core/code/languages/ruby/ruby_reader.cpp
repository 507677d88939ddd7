#include "core/base/tr.h"
#include "core/code/languages/gherkin/dialect.h"
#include "core/code/languages/ruby/ruby.h"
#include "core/code/read/documentation.h"
#include "core/code/read/patterns.h"
#include "core/code/read/tree_reader.h"
#include "core/code/word_set.h"

#include <QRegularExpression>
#include <map>

extern "C" const TSLanguage* tree_sitter_ruby();

namespace tl::code {
namespace {

using Kind = Scope::Kind;

/// Code that went through a word processor has curly quotes around its strings. Those within a string stay.
QString withStraightQuotes(QString text)
{
    static const QRegularExpression quoted(
        uR"("(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|#.*|([“”](?:[^“”\n]|“[^“”\n]*”(?=[^“”\n]*”))*+[“”]|‘[^’\n]*’))"_s);
    const QString original = text;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(original)) {
        if (!match.hasCaptured(1))
            continue;
        for (qsizetype at = match.capturedStart(); at < match.capturedEnd(); ++at) {
            if (at == match.capturedStart() || at == match.capturedEnd() - 1)
                text[at] = u'"';
            else if (text[at] == u'"')
                text[at] = u'\'';
        }
    }
    return text;
}

/// "Port" for "Net::Port".
QString constantName(const Node& node)
{
    return (node.is("scope_resolution") ? node.field("name") : node).text();
}

Parameter::Kind kindOfParameter(const Node& parameter)
{
    using enum Parameter::Kind;
    static const std::map<std::string_view, Parameter::Kind> kinds = {{"keyword_parameter", Keyword},
                                                                      {"splat_parameter", Variadic},
                                                                      {"hash_splat_parameter", VariadicKeyword},
                                                                      {"block_parameter", Block}};
    const auto found = kinds.find(parameter.type());
    return found == kinds.end() ? Positional : found->second;
}

class RubyReader : public TreeReader {
    bool handle(const Node& node) override
    {
        if (node.is("call"))
            readCall(node);
        else if (node.is("body_statement") || node.is("block_body") || node.is("then") || node.is("else") ||
                 node.is("do"))
            visitBlock(node);
        else if (node.is("method") || node.is("singleton_method"))
            readMethod(node);
        else if (node.is("class") || node.is("module"))
            readClass(node);
        else if (node.is("assignment") || node.is("operator_assignment"))
            readAssignment(node.field("left"), node.field("right"));
        else if (node.is("identifier"))
            readName(node);
        else if (node.is("block_parameters"))
            std::ranges::for_each(node.children(), [&](const Node& name) { bind(name.text(), {}); });
        else
            return false;
        return true;
    }

    QString expression(const Node& node) const override
    {
        if (node.is("identifier") || node.is("instance_variable") || node.is("global_variable") || node.is("self"))
            return node.text();
        if (node.is("constant") || node.is("scope_resolution"))
            return constantName(node);
        if (node.is("call"))
            return callee(node) + u"()"_s;
        if (node.is("string"))
            return u"String"_s;
        const bool wraps = node.is("element_reference") || node.is("parenthesized_statements") || node.is("array");
        return wraps ? expression(node.first()) : u"?"_s;
    }

    std::optional<QString> literal(const Node& node) const override
    {
        if (node.is("identifier") || node.is("constant"))
            return textOf(node.text());
        if (node.is("regex"))
            return u"(?:%1)"_s.arg(patternOfLiteral(node));
        if (node.is("binary") && node.field("operator").is("+"))
            return joined(node);
        if (!node.is("string") && !node.is("chained_string"))
            return std::nullopt;
        QString text;
        for (const Node& part : node.children())
            text += part.is("interpolation") ? interpolated(part.first())
                    : part.is("string")      ? *literal(part)
                                             : unescaped(part.text());
        return text;
    }

    /// An interpolated constant stands for its text, and anything else for any text.
    QString sourceOfRegex(const Node& regex) const
    {
        QString source;
        for (const Node& part : regex.children())
            source += part.is("interpolation") ? literal(part.first()).value_or(u".*?"_s) : part.text();
        return source;
    }

    QString patternOfLiteral(const Node& regex) const
    {
        // The flags follow the closing sign. Ruby's m is the s of other languages.
        const QString flags = regex.parts().back().text().mid(1).replace(u'm', u's');
        // With x, a comment may end the pattern, and would take a closing bracket with it.
        return patternOfRegex(sourceOfRegex(regex), flags) + (flags.contains(u'x') ? u"\n"_s : QString());
    }

    /// Cucumber's ParameterType(name: "colour", regexp: /red|blue/).
    void readParameterType(const Node& call)
    {
        QString name;
        QStringList patterns;
        for (const Node& argument : call.field("arguments").children()) {
            const auto [key, value] = splitArgument(argument);
            if (key == u"name")
                name = literal(value).value_or(QString());
            for (const Node& pattern : value.is("array") ? value.children() : std::vector{value}) {
                if (key == u"regexp")
                    patterns.append(constantText(pattern).value_or(u".*"_s));
            }
        }
        addParameterType(call, name, patterns);
    }

    bool isName(const Node& node) const override { return node.is("identifier"); }
    Node objectOf(const Node& call) const override
    {
        return call.field("method").text() == u"new" ? Node() : call.field("receiver");
    }

    std::pair<QString, Node> splitArgument(const Node& argument) const override
    {
        if (argument.is("pair"))
            return {argument.field("key").text().remove(u':'), argument.field("value")};
        return {{}, argument};
    }

    /// "Port.new" is a call of the class, as it is in Python.
    QString callee(const Node& call) const
    {
        const QString method = call.field("method").text();
        const Node receiver = call.field("receiver");
        if (!receiver)
            return method;
        return method == u"new" ? expression(receiver) : expression(receiver) + u'.' + method;
    }

    /// A lone name is a call unless it is a variable.
    void readName(const Node& name)
    {
        const QString text = name.text();
        if (scope().isClass() && (text == u"private" || text == u"protected" || text == u"public"))
            m_private = text != u"public";
        else
            addMention(name);
    }

    void readCall(const Node& call)
    {
        const QString target = callee(call);
        const Node arguments = call.field("arguments");
        const Node block = call.field("block");
        if (block && readBlockDefinition(call, target, arguments.first()))
            return;
        if (target == u"ParameterType")
            readParameterType(call);
        if (scope().isClass() && (target == u"include" || target == u"extend"))
            scope().bases.push_back(expression(arguments.first()));
        const int event =
            addCall(call, target, call.field("receiver"), arguments.first().is("method") ? Node() : arguments);
        if (arguments.first().is("method")) {
            const bool before = std::exchange(m_private, target == u"private" || target == u"protected");
            visit(arguments);
            m_private = before;
        }
        if (block) {
            visit(block);
            endBlockOf(event);
        }
    }

    /// Tests, hooks and step definitions are written as calls with a block.
    bool readBlockDefinition(const Node& call, const QString& target, const Node& argument)
    {
        static const WordSet tests(u"it specify scenario example test test_case testcase");
        static const WordSet groups(u"describe RSpec.describe context feature RSpec.feature before after around");
        static const WordSet values(u"let let! subject");
        const Node block = call.field("block");
        const QString title = literal(argument).value_or(argument.text());
        if (tests.contains(target) || groups.contains(target)) {
            const bool isTest = tests.contains(target);
            inScope(isTest ? Kind::Test : Kind::Internal, title.isEmpty() ? target : title, call, [&] {
                scope().isTitled = true;
                visit(block);
            });
        } else if ((argument.is("regex") || argument.is("string")) && GherkinDialect::definesStep(target)) {
            const bool regular = argument.is("regex");
            const QString source = regular ? sourceOfRegex(argument).trimmed() : *constantText(argument);
            addStepDefinition(call, source, regular ? patternOfLiteral(argument) : patternOfCucumberExpression(source),
                              [&] {
                                  readParameters(block.field("parameters"));
                                  document(scope(), call.commentAbove("#"));
                                  visit(block);
                              });
        } else if (values.contains(target)) {
            bind(argument ? argument.text().mid(1) : target, expression(block.field("body").first()));
        } else {
            return false;
        }
        return true;
    }

    void readAssignment(const Node& left, const Node& right)
    {
        expectResults(right, left.is("left_assignment_list") ? left.children() : std::vector{left});
        visit(right);
        if (left.is("instance_variable") || left.is("global_variable"))
            bind(left.text(), expression(right), left.is("global_variable") ? 0 : enclosingClass());
        else if (left.is("identifier") || left.is("constant"))
            assign(left.text(), right);
        else if (left.is("left_assignment_list"))
            std::ranges::for_each(left.children(), [&](const Node& name) { bind(name.text(), {}); });
    }

    void readClass(const Node& node)
    {
        const bool outer = std::exchange(m_private, false);
        const QString name = constantName(node.field("name"));
        inScope(Kind::Class, name, node, [&] {
            if (const Node base = node.field("superclass").first())
                scope().bases.push_back(expression(base));
            if (name.endsWith(u"Error"))
                scope().kind = Kind::ValueClass;
            bind(u"self"_s, name);
            document(scope(), node.commentAbove("#"));
            visit(node.field("body"));
        });
        m_private = outer;
    }

    void readMethod(const Node& node)
    {
        static const WordSet hooks(u"initialize setup teardown to_s inspect method_missing respond_to_missing?");
        const Node name = node.field("name");
        const bool internal = m_private || hooks.contains(name.text()) || name.is("operator") || name.is("setter");
        const Kind kind = name.text().startsWith(u"test_") ? Kind::Test : internal ? Kind::Internal : Kind::Function;
        inScope(kind, name.text(), node, [&] {
            const Node parameters = node.field("parameters");
            scope().isStatic = node.is("singleton_method");
            const QString written = parameters.text().simplified();
            scope().signature = name.text() + (written.startsWith(u'(') ? written : u'(' + written + u')');
            readParameters(parameters);
            document(scope(), node.commentAbove("#"));
            const Node body = node.field("body");
            for (const Node& child : node.children()) {
                if (child.is("comment"))
                    visit(child);
            }
            visit(body);
            if (const std::vector<Node> statements = body.children(); !statements.empty())
                bind(returnedName.toString(), expression(statements.back()));
        });
    }

    void readParameters(const Node& parameters)
    {
        for (const Node& parameter : parameters.children()) {
            if (const Node name = parameter.is("identifier") ? parameter : parameter.field("name")) {
                scope().parameters.push_back({.name = name.text(), .kind = kindOfParameter(parameter)});
                if (const Node value = parameter.field("value"))
                    scope().parameters.back().defaultValue = value.excerpt();
                bind(name.text(), {});
            }
        }
    }

    bool m_private = false;
};

} // namespace

Summary readRuby(const QString& text)
{
    // Ruby 4.0 lets a line begin with a logical operator.
    static const Grammar grammar{tree_sitter_ruby(), {{uR"(\n([ \t]*)(&&|\|\||and\b|or\b))", u" \\2\n\\1"}}};
    return RubyReader().read(grammar, withStraightQuotes(text));
}

} // namespace tl::code

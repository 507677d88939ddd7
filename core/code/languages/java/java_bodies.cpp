#include "core/code/languages/java/java_bodies.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/gherkin/dialect.h"
#include "core/code/read/patterns.h"
#include "core/code/word_set.h"

#include <QScopedValueRollback>

namespace tl::code {
namespace {

/// Such as storage.getName(). As another call's argument it is data, and no action of the test.
bool isGetterCall(const Node& node)
{
    return node.is("method_invocation") && !node.field("arguments").first() &&
           node.field("name").text().startsWith(u"get") &&
           (node.field("object").is("identifier") || isGetterCall(node.field("object")));
}

} // namespace

bool JavaBodyReader::handle(const Node& node)
{
    if (node.is("identifier") || node.is("string_literal") || node.is("modifiers"))
        return true;
    if (node.is("method_invocation") || node.is("object_creation_expression")) {
        readCall(node);
    } else if (node.is("block") || node.is("constructor_body") || node.is("switch_block_statement_group")) {
        visitBlock(node);
    } else if (node.is("local_variable_declaration")) {
        readVariables(node);
    } else if (node.is("lambda_expression")) {
        readLambda(node);
    } else {
        if (node.is("enhanced_for_statement") || node.is("resource")) {
            const QString type = node.field("type").text();
            bind(node.field("name").text(),
                 type == u"var" ? expression(node.field("value")) : classOfGenericType(type));
        } else if (node.is("instanceof_expression") && node.field("name")) {
            bind(node.field("name").text(), classOfGenericType(node.field("right").text()));
        } else if (node.is("assignment_expression")) {
            expectResults(node.field("right"), {node.field("left")});
        } else if (node.is("return_statement") && m_lambdaDepth == 0) {
            // A base class's methods return "(T) this", and "self()" does the same.
            const Node value = node.first().is("cast_expression") ? node.first().field("value") : node.first();
            if (value.is("this") || (value.is("method_invocation") && expression(value) == u"self()"))
                bind(returnedName.toString(), u"this"_s);
        }
        return false;
    }
    return true;
}

QString JavaBodyReader::expression(const Node& node) const
{
    if (node.is("identifier") || node.is("this") || node.is("super"))
        return node.text();
    if (node.is("field_access"))
        return expression(node.field("object")) + u'.' + node.field("field").text();
    if (node.is("method_invocation")) {
        if (const Node result = node.field("arguments").part("lambda_expression").field("body");
            result && node.field("name").text() == u"step")
            return expression(result);
        // A method that is handed a class usually returns an object of it, as open(url, LoginPage.class) does.
        const std::vector<Node> classes = node.field("arguments").childrenOfType("class_literal");
        return classes.size() == 1 ? classOfGenericType(classes.front().first().text()) : calleeOf(node) + u"()"_s;
    }
    if (node.is("object_creation_expression"))
        return calleeOf(node) + u"()"_s;
    if (node.is("method_reference"))
        return expression(node.first()) + u'.' + node.parts().back().text();
    if (node.is("cast_expression"))
        return classOfGenericType(node.field("type").text());
    if (node.is("string_literal"))
        return u"String"_s;
    if (node.is("ternary_expression"))
        return expression(node.field("consequence"));
    return node.is("parenthesized_expression") || node.is("array_access") ? expression(node.first()) : u"?"_s;
}

std::optional<QString> JavaBodyReader::literal(const Node& node) const
{
    if (node.is("string_literal")) {
        const QString text = node.text();
        const qsizetype quotes = text.startsWith(u"\"\"\"") ? 3 : 1;
        return unescaped(text.mid(quotes, text.size() - 2 * quotes));
    }
    if (node.is("identifier"))
        return textOf(node.text());
    if (node.is("binary_expression") && node.field("operator").is("+"))
        return joined(node);
    if (node.is("parenthesized_expression"))
        return literal(node.first());
    const QString method = node.is("method_invocation") ? node.field("name").text() : QString();
    if (method == u"format" || method == u"formatted") {
        if (const auto format = literal(method == u"format" ? node.field("arguments").first() : node.field("object")))
            return withoutPrintfFields(*format);
    }
    return std::nullopt;
}

QStringList JavaBodyReader::readVariables(const Node& declaration)
{
    const QString type = declaration.field("type").text();
    QStringList names;
    for (const Node& declarator : declaration.childrenOfType("variable_declarator")) {
        const Node name = declarator.field("name");
        const Node value = declarator.field("value");
        expectResults(value, {name});
        visit(value);
        names.append(name.text());
        if (type == u"String" || type == u"var")
            rememberText(names.back(), value);
        bind(names.back(), type == u"var" ? expression(value) : classOfGenericType(type));
    }
    return names;
}

QString JavaBodyReader::patternOfStep(const QString& source) const
{
    if (source.startsWith(u'^') || source.endsWith(u'$') || (m_usesOldCucumber && source.contains(u'(')))
        return patternOfRegex(source);
    if (source.size() > 1 && source.startsWith(u'/') && source.endsWith(u'/'))
        return patternOfRegex(source.mid(1).chopped(1));
    return patternOfCucumberExpression(source);
}

QString JavaBodyReader::calleeOf(const Node& call) const
{
    if (call.is("object_creation_expression"))
        return call.field("type").text().section(u'<', 0, 0).simplified();
    const Node object = call.field("object");
    return (object ? expression(object) + u'.' : QString()) + call.field("name").text();
}

void JavaBodyReader::readCall(const Node& call)
{
    static const WordSet iterations(u"allMatch anyMatch filter flatMap forEach ifPresent map noneMatch peek");
    const Node arguments = call.field("arguments");
    const bool opensBlock = !arguments.childrenOfType("lambda_expression").empty();
    if ((opensBlock && m_usesCucumber && readCucumberLambda(call)) || m_plainValues.remove(call.start()))
        return;
    const QString target = calleeOf(call);
    for (const Node& argument :
         target.contains(u"assert", Qt::CaseInsensitive) ? std::vector<Node>() : arguments.children()) {
        if (isGetterCall(argument))
            m_plainValues.insert(argument.start());
    }
    // The receiver's own lambdas are read before this one.
    if (opensBlock && iterations.contains(lastName(target))) {
        visit(call.field("object"));
        m_element = receiverOf(target).toString();
        endBlockOf(addCall(call, target, {}, arguments));
        return;
    }
    const int event = addCall(call, target, call.field("object"), arguments);
    if (opensBlock)
        endBlockOf(event);
    // The methods of an anonymous class belong to the code around them.
    const QScopedValueRollback inner(m_lambdaDepth, m_lambdaDepth + 1);
    for (const Node& member :
         call.is("object_creation_expression") ? call.part("class_body").children() : std::vector<Node>())
        visit(member.is("method_declaration") ? member.field("body") : member.is("block") ? member : Node());
}

/// Cucumber's Given("…", () -> …) and ParameterType("name", "pattern", …).
bool JavaBodyReader::readCucumberLambda(const Node& call)
{
    const QString name = call.field("name").text();
    const std::vector<Node> arguments = call.field("arguments").children();
    const std::optional<QString> source = constantText(arguments.front());
    if (!source || call.field("object"))
        return false;
    if (name == u"ParameterType")
        addParameterType(call, *source, {constantText(arguments[1]).value_or(u".*"_s)});
    else if (GherkinDialect::definesStep(name))
        addStepDefinition(call, *source, patternOfStep(*source), [&] { visit(arguments.back()); });
    else
        return false;
    return true;
}

void JavaBodyReader::readLambda(const Node& lambda)
{
    const Node list = lambda.field("parameters");
    for (const Node& parameter : list.is("identifier") ? std::vector{list} : list.children()) {
        const QString element = std::exchange(m_element, {});
        if (parameter.is("formal_parameter"))
            bind(parameter.field("name").text(), classOfGenericType(parameter.field("type").text()));
        else
            bind(parameter.text(), element);
    }
    m_element.clear();
    const QScopedValueRollback inner(m_lambdaDepth, m_lambdaDepth + 1);
    visit(lambda.field("body"));
}

} // namespace tl::code

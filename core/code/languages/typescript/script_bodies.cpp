#include "core/code/languages/typescript/script_bodies.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/read/documentation.h"
#include "core/code/word_set.h"

#include <QScopedValueRollback>

namespace tl::code {
namespace {

/// One name of { a, b: c, d = 1 }.
struct Unpacked {
    QString key;
    Node target;
    Node fallback = {};
};

std::vector<Unpacked> unpackedBy(const Node& pattern)
{
    std::vector<Unpacked> names;
    for (const Node& entry : pattern.children()) {
        const Node value = entry.is("pair_pattern") ? entry.field("value") : entry;
        const Node target = value.field("left") ? value.field("left") : value;
        if (!entry.is("comment") && !entry.is("rest_pattern"))
            names.push_back(
                {(entry.is("pair_pattern") ? entry.field("key") : target).text(), target, value.field("right")});
    }
    return names;
}

std::vector<Node> parametersOf(const Node& function)
{
    const Node lone = function.field("parameter");
    std::vector<Node> parameters = lone ? std::vector{lone} : function.field("parameters").children();
    std::erase_if(parameters, [](const Node& parameter) { return parameter.is("comment"); });
    return parameters;
}

Node patternOf(const Node& parameter)
{
    return parameter.is("identifier") ? parameter : parameter.field("pattern");
}

QString typeOf(const Node& declaration)
{
    return declaration.field("type").first().text().simplified();
}

} // namespace

bool ScriptBodyReader::handle(const Node& node)
{
    if (node.is("identifier") || node.is("string") || node.is("type_annotation") || node.is("type_arguments"))
        return true;
    if (node.is("call_expression") || node.is("new_expression")) {
        readCall(node);
    } else if (node.is("statement_block")) {
        visitBlock(node);
    } else if (isFunction(node) || node.is("method_definition")) {
        readClosure(node);
    } else if (node.is("lexical_declaration") || node.is("variable_declaration")) {
        for (const Node& declarator : node.childrenOfType("variable_declarator"))
            readVariable(declarator, node);
    } else {
        if (node.is("assignment_expression"))
            readAssignment(node.field("left"), bare(node.field("right")));
        else if (node.is("for_in_statement"))
            readPattern(node.field("left"), expression(node.field("right")));
        else if (node.is("return_statement") && m_closureDepth == 0)
            bind(returnedName.toString(), expression(node.first()));
        return false;
    }
    return true;
}

Node ScriptBodyReader::bare(Node node)
{
    while (node.is("await_expression") || node.is("parenthesized_expression") || node.is("non_null_expression") ||
           node.is("as_expression") || node.is("satisfies_expression"))
        node = node.first();
    return node;
}

QString ScriptBodyReader::expression(const Node& node) const
{
    if (node.is("identifier") || node.is("this") || node.is("super"))
        return node.text();
    if (node.is("member_expression"))
        return expression(node.field("object")) + u'.' + node.field("property").text();
    if (node.is("call_expression")) {
        const Node callee = node.field("function");
        const Node body = callee.field("property").text() == u"step"
                              ? node.field("arguments").part("arrow_function").field("body")
                              : Node();
        // A step gives what its function does.
        return body ? expression(body.is("statement_block") ? body.part("return_statement").first() : body)
                    : expression(callee) + u"()"_s;
    }
    if (node.is("new_expression"))
        return expression(node.field("constructor")) + u"()"_s;
    if (node.is("string") || node.is("template_string"))
        return u"String"_s;
    if (node.is("ternary_expression"))
        return expression(node.field("consequence"));
    if (const QString type = node.is("as_expression") ? classOfGenericType(node.parts().back().text()) : QString();
        !type.isEmpty() && type != u"const")
        return type;
    const bool wraps = node.is("subscript_expression") || node.is("array") || node.is("instantiation_expression") ||
                       (node && bare(node) != node);
    return wraps ? expression(node.first()) : u"?"_s;
}

std::optional<QString> ScriptBodyReader::literal(const Node& node) const
{
    if (node.is("string"))
        return unescaped(node.text().mid(1).chopped(1));
    if (node.is("identifier"))
        return textOf(node.text());
    if (node.is("binary_expression") && node.field("operator").is("+"))
        return joined(node);
    if (!node.is("template_string"))
        return std::nullopt;
    QString text;
    for (const Node& part : node.children())
        text += part.is("template_substitution") ? interpolated(part.first()) : unescaped(part.text());
    return text;
}

std::optional<QString> ScriptBodyReader::requiredModule(const Node& value) const
{
    const Node callee = value.is("call_expression") ? value.field("function") : Node();
    const bool isRequire = callee.is("import") || (callee.is("identifier") && callee.text() == u"require");
    return isRequire ? literal(value.field("arguments").first()) : std::nullopt;
}

QString ScriptBodyReader::keyOf(const Node& member) const
{
    const Node key = member.is("pair") ? member.field("key") : member.field("name");
    return key.is("string") ? *literal(key) : key ? key.text() : member.text();
}

void ScriptBodyReader::readFunction(Scope::Kind kind, const QString& name, const Node& function, const Node& statement,
                                    const std::function<void()>& prepare)
{
    inScope(kind, name, function, [&] {
        readSignature(function);
        readDocComment(statement);
        if (prepare)
            prepare();
        readBody(function);
    });
}

void ScriptBodyReader::readSignature(const Node& function)
{
    QStringList written;
    for (const Node& parameter : parametersOf(function)) {
        const Node pattern = patternOf(parameter);
        const QString type = typeOf(parameter);
        if (pattern.is("this")) {
            bind(u"this"_s, classOfGenericType(type));
            continue;
        }
        written.append(parameter.text().simplified());
        if (pattern.is("object_pattern")) {
            readKeywordParameters(pattern, parameter.field("type").first());
            continue;
        }
        const bool isVariadic = pattern.is("rest_pattern");
        Parameter& added = scope().parameters.emplace_back(
            Parameter{.name = (isVariadic ? pattern.first() : pattern).text(),
                      .values = type.contains(u'{') ? QStringList() : quotedValues(type),
                      .kind = isVariadic ? Parameter::Kind::Variadic : Parameter::Kind::Positional,
                      .type = type});
        if (const Node value = parameter.field("value"); value || parameter.is("optional_parameter"))
            added.defaultValue = value ? value.excerpt() : u"undefined"_s;
        bind(added.name, classOfGenericType(type));
        // A constructor's parameter with a modifier is a field too.
        if (parameter.part("accessibility_modifier") || parameter.part("readonly"))
            bind(pattern.text(), classOfGenericType(type), enclosingClass());
    }
    const QString returned = function.field("return_type").first().text().simplified();
    if (scope().kind != Scope::Kind::StepDefinition)
        scope().signature =
            scope().name + u'(' + written.join(u", ") + u')' + (returned.isEmpty() ? QString() : u": "_s + returned);
    scope().returnType = returned.isEmpty() && function.part("async") ? u"Promise"_s : returned;
    if (!returned.isEmpty())
        bind(returnedName.toString(), classOfGenericType(returned));
}

/// The names that a function unpacks from an object are its keyword parameters.
void ScriptBodyReader::readKeywordParameters(const Node& pattern, const Node& type)
{
    const std::vector<Node> properties = type.childrenOfType("property_signature");
    const QString named = type.is("object_type") ? QString() : classOfGenericType(type.text());
    for (const auto& [key, target, fallback] : unpackedBy(pattern)) {
        const auto property = std::ranges::find(properties, key, [&](const Node& each) { return keyOf(each); });
        const QString declared = property == properties.end() ? QString() : typeOf(*property);
        Parameter& added = scope().parameters.emplace_back(
            Parameter{.name = key,
                      .values = declared.contains(u'{') ? QStringList() : quotedValues(declared),
                      .kind = Parameter::Kind::Keyword,
                      .type = declared});
        if (fallback || (property != properties.end() && property->part("?")))
            added.defaultValue = fallback ? fallback.excerpt() : u"undefined"_s;
        bind(key, named.isEmpty() ? classOfGenericType(declared) : named + u'.' + key);
        if (target.text() != key)
            readPattern(target, key);
    }
}

void ScriptBodyReader::readBody(const Node& function)
{
    const QScopedValueRollback outermost(m_closureDepth, 0);
    const Node body = function.field("body");
    if (body && !body.is("statement_block"))
        bind(returnedName.toString(), expression(body));
    scope().onlyMakesCalls =
        body.is("statement_block") && std::ranges::all_of(body.children(), [](const Node& statement) {
            return statement.is("expression_statement") && bare(statement.first()).is("call_expression");
        });
    visit(body);
}

void ScriptBodyReader::readVariable(const Node& declarator, const Node& statement)
{
    const Node name = declarator.field("name");
    const Node value = bare(declarator.field("value"));
    const bool isMember = value.is("member_expression");
    if (const auto module = requiredModule(isMember ? value.field("object") : value)) {
        const QString member = isMember ? value.field("property").text() : defaultExport.toString();
        if (name.is("identifier"))
            bindImport(name.text(), *module, member);
        for (const Unpacked& each : unpackedBy(name))
            bindImport(each.target.text(), *module, isMember ? member + u'.' + each.key : each.key);
        return;
    }
    if (name.is("identifier") && readDefinition(name.text(), value, statement))
        return;
    expectResults(value, {name});
    visit(value);
    if (name.is("identifier"))
        rememberText(name.text(), value);
    readPattern(name, expression(declarator.field("value")));
    if (declarator.field("type") && name.is("identifier"))
        bind(name.text(), classOfGenericType(typeOf(declarator)));
}

void ScriptBodyReader::readPattern(const Node& pattern, const QString& value)
{
    if (pattern.is("object_pattern")) {
        for (const Unpacked& each : unpackedBy(pattern))
            readPattern(each.target, value.isEmpty() ? value : value + u'.' + each.key);
    } else if (pattern.is("array_pattern")) {
        for (const Node& element : pattern.children())
            readPattern(element, value);
    } else if (pattern) {
        bind(pattern.text(), value);
    }
}

void ScriptBodyReader::readAssignment(const Node& left, const Node& right)
{
    expectResults(right, {left});
    if (left.is("identifier")) {
        // A hook sets the variables of the group around it.
        bind(left.text(), expression(right), outerScopeOf(left.text()));
    } else if (const Node object = left.field("object");
               left.is("member_expression") && isAmong(object.text(), u"this world")) {
        const QString field = left.field("property").text();
        const int owner = object.is("this") ? enclosingClass() : 0;
        bind(owner > 0 ? field : u'.' + field, expression(right), owner);
    }
}

void ScriptBodyReader::readCall(const Node& call)
{
    static const WordSet iterations(u"every filter find flatMap forEach map some then");
    const Node callee = call.field(call.is("new_expression") ? "constructor" : "function");
    const QString target = expression(callee);
    const Node arguments = call.field("arguments").is("arguments") ? call.field("arguments") : Node();
    if (readFrameworkCall(call, target))
        return;
    const bool opensBlock = std::ranges::any_of(arguments.children(), isFunction);
    const bool iterates = opensBlock && iterations.contains(lastName(target));
    // The receiver's own closures are read before this one.
    if (iterates) {
        visit(callee);
        m_element = firstName(target) == u"cy" ? QString() : receiverOf(target).toString();
    }
    const int event = addCall(call, target, iterates ? Node() : callee, arguments);
    if (opensBlock)
        endBlockOf(event);
}

void ScriptBodyReader::readClosure(const Node& function)
{
    for (const Node& parameter : parametersOf(function)) {
        const QString element = std::exchange(m_element, {});
        readPattern(patternOf(parameter), parameter.field("type") ? classOfGenericType(typeOf(parameter)) : element);
    }
    m_element.clear();
    const QScopedValueRollback inner(m_closureDepth, m_closureDepth + 1);
    visit(function.field("body"));
}

} // namespace tl::code

#include "core/code/languages/typescript/script_frameworks.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/gherkin/dialect.h"
#include "core/code/read/patterns.h"
#include "core/code/word_set.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace tl::code {
namespace {

/// Test for "it.only" and "test.each()", and Internal for groups and hooks such as "test.describe.serial".
std::optional<Scope::Kind> kindOfTestCall(const QString& target)
{
    static const WordSet tests(u"it fit xit test xtest specify Scenario setup teardown");
    static const WordSet groups(
        u"describe fdescribe xdescribe context suite before after beforeEach afterEach beforeAll "
        u"afterAll Before After BeforeAll AfterAll BeforeStep AfterStep");
    static const WordSet modifiers(
        u"concurrent each fail failing fails fixme for only parallel runIf sequential serial "
        u"skip skipIf slow todo");
    const QStringView head = firstName(target);
    const bool isTest = tests.contains(head) || (head.endsWith(u"Test") && head.front().isLower());
    if (!isTest && !groups.contains(head))
        return std::nullopt;
    auto kind = isTest ? Scope::Kind::Test : Scope::Kind::Internal;
    for (const QStringView part : QStringView(target).sliced(head.size()).tokenize(u'.', Qt::SkipEmptyParts)) {
        if (groups.contains(part))
            kind = Scope::Kind::Internal;
        else if (!modifiers.contains(firstName(part)))
            return std::nullopt;
    }
    return kind;
}

} // namespace

bool ScriptFrameworkReader::readFrameworkCall(const Node& call, const QString& target)
{
    std::vector<Node> arguments = call.field("arguments").children();
    std::erase_if(arguments, [](const Node& argument) { return argument.is("comment"); });
    if (arguments.empty() || call.is("new_expression"))
        return false;
    const Node first = arguments.front();
    if (target == m_use) {
        bind(returnedName.toString(), expression(first));
        // A fixture that hands over a function is a factory.
        if (!isFunction(first))
            return false;
        bind(returnedName.toString(), u"factory"_s);
        readFunction(Scope::Kind::Internal, u"factory"_s, first, first);
    } else if (target == u"Cypress.Commands.add" || target == u"Cypress.Commands.addQuery") {
        if (const auto name = constantText(first))
            readCommand(*name, arguments.back(), call);
    } else if (target == u"Cypress.Commands.addAll") {
        for (const Node& entry : arguments.back().children()) {
            if (!entry.is("comment"))
                readCommand(keyOf(entry), entry.is("pair") ? entry.field("value") : entry, entry);
        }
    } else if (lastName(target) == u"extend" && first.is("object") && firstName(target) != u"expect" &&
               arguments.size() == 1) {
        std::ranges::for_each(first.children(), [this](const Node& entry) { readFixture(entry); });
    } else if (lastName(target) == u"defineParameterType") {
        readParameterType(first);
    } else if (lastName(target) == u"setWorldConstructor") {
        bind(u'.' + everyName.toString(), expression(first), 0);
    } else {
        return readTest(call, target, arguments) || readStepDefinition(call, target, arguments);
    }
    return true;
}

void ScriptFrameworkReader::inCypressObject(const Node& node, const std::function<void()>& fill)
{
    if (!m_cypressObject)
        inScope(0, [&] { inScope(Scope::Kind::Class, u"cy"_s, node, [&] { m_cypressObject = currentScope(); }); });
    inScope(*m_cypressObject, fill);
}

bool ScriptFrameworkReader::readTest(const Node& call, const QString& target, const std::vector<Node>& arguments)
{
    const auto function = std::ranges::find_if(arguments, isFunction);
    const auto kind = function == arguments.end() ? std::nullopt : kindOfTestCall(target);
    // test.skip(condition) takes a function too, and has no title.
    if (!kind || (kind == Scope::Kind::Test && function == arguments.begin()))
        return false;
    static const QRegularExpression placeholder(uR"(%[sdifjop#]|\$\w[\w.]*)"_s);
    QString title =
        function == arguments.begin() ? target : constantText(arguments.front()).value_or(arguments.front().excerpt());
    if (target.contains(u"()"))
        title.replace(placeholder, u"{}"_s);
    inScope(*kind, title.simplified(), call, [&] {
        scope().isTitled = true;
        scope().bases.push_back(firstName(target).toString());
        readSignature(*function);
        readDocComment(call);
        readBody(*function);
    });
    return true;
}

bool ScriptFrameworkReader::readStepDefinition(const Node& call, const QString& target,
                                               const std::vector<Node>& arguments)
{
    const QStringView name = lastName(target);
    const Node function = arguments.back();
    if (arguments.size() < 2 || !(isFunction(function) || isName(function)) || scope().kind == Scope::Kind::Test ||
        !(name == u"defineStep" || name == u"Step" || GherkinDialect::definesStep(name)))
        return false;
    const std::optional<QString> regex = patternOfRegexNode(arguments.front());
    const std::optional<QString> source = regex ? regex : constantText(arguments.front());
    if (!source)
        return false;
    addStepDefinition(call, *source, regex ? *regex : patternOfCucumberExpression(*source), [&] {
        readSignature(function);
        readDocComment(call);
        addMention(function);
        readBody(function);
    });
    return true;
}

std::optional<QString> ScriptFrameworkReader::patternOfRegexNode(const Node& node)
{
    if (node.is("regex"))
        return patternOfRegex(node.field("pattern").text(), node.field("flags").text());
    if (!node.is("new_expression") || node.field("constructor").text() != u"RegExp")
        return std::nullopt;
    const std::vector<Node> arguments = node.field("arguments").children();
    std::optional<QString> source = arguments.empty() ? std::nullopt : constantText(arguments.front());
    const QString flags = arguments.size() > 1 ? literal(arguments[1]).value_or(QString()) : QString();
    return source ? std::optional(patternOfRegex(source->replace(u"{}"_s, u".*?"_s), flags)) : std::nullopt;
}

void ScriptFrameworkReader::readParameterType(const Node& options)
{
    QString name;
    QStringList patterns;
    for (const Node& entry : options.childrenOfType("pair")) {
        const Node value = entry.field("value");
        if (keyOf(entry) == u"name")
            name = constantText(value).value_or(QString());
        for (const Node& pattern : value.is("array") ? value.children() : std::vector{value}) {
            if (keyOf(entry) == u"regexp")
                patterns.append(patternOfRegexNode(pattern).value_or(constantText(pattern).value_or(u".*"_s)));
        }
    }
    addParameterType(options, name, patterns);
}

/// A fixture is a function, or a function with its options, that calls its second parameter with its value.
void ScriptFrameworkReader::readFixture(const Node& entry)
{
    Node function = entry.is("pair") ? entry.field("value") : entry;
    function = function.is("array") ? function.first() : function;
    const std::vector<Node> parameters = function.field("parameters").children();
    if (parameters.size() < 2)
        return;
    const QScopedValueRollback use(m_use, parameters[1].field("pattern").text());
    readFunction(Scope::Kind::Fixture, keyOf(entry), function, entry);
}

void ScriptFrameworkReader::readCommand(const QString& name, const Node& function, const Node& statement)
{
    inCypressObject(statement, [&] {
        if (function.field("body")) {
            readFunction(Scope::Kind::Function, name, function, statement, [&] {
                scope().isStatic = true;
                bind(returnedName.toString(), u"this"_s);
            });
        } else {
            bind(name, function.is("shorthand_property_identifier") ? name : expression(function));
        }
    });
}

} // namespace tl::code

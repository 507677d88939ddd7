#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/python/python.h"
#include "core/code/read/documentation.h"
#include "core/code/read/patterns.h"
#include "core/code/read/tree_reader.h"
#include "core/code/word_set.h"

#include <QRegularExpression>

#include <span>

extern "C" const TSLanguage* tree_sitter_python();

namespace tl::code {
namespace {

using Kind = Scope::Kind;

bool onlyMakesCalls(const Node& body)
{
    return std::ranges::all_of(body.children(), [](const Node& statement) {
        const Node inner = statement.is("expression_statement") ? statement.first() : statement;
        return inner.is("call") || inner.is("string") || inner.is("comment") ||
               (inner.is("assignment") && inner.field("left").is("identifier"));
    });
}

/// `isKeywordOnly` says whether a star stands before the parameter.
Parameter::Kind kindOfParameter(const QString& written, bool isKeywordOnly)
{
    if (written.startsWith(u'*'))
        return written.startsWith(u"**") ? Parameter::Kind::VariadicKeyword : Parameter::Kind::Variadic;
    return isKeywordOnly ? Parameter::Kind::Keyword : Parameter::Kind::PositionalOrKeyword;
}

Kind kindOfFunction(const QString& name, bool inTestClass)
{
    static const QRegularExpression internal(
        u"^(_|pytest_|main$|(setUp|tearDown)(Class|Module)?$|(setup|teardown)_(class|module|method|function)$)"_s);
    static const QRegularExpression test(u"^test(?![a-z])"_s);
    if (name.contains(test) || (inTestClass && (name.startsWith(u"test") || name == u"runTest")))
        return Kind::Test;
    return name.contains(internal) ? Kind::Internal : Kind::Function;
}

class PythonReader : public TreeReader {
    bool handle(const Node& node) override
    {
        if (node.is("identifier") || node.is("string"))
            return node.is("identifier") || !node.text().contains(u'('); // Only an f-string can hold a call.
        if (node.is("call"))
            readCall(node);
        else if (node.is("block"))
            visitBlock(node);
        else if (node.is("with_statement"))
            readWith(node);
        else if (node.is("decorated_definition"))
            readDefinition(node.field("definition"), node.children());
        else if (node.is("function_definition") || node.is("class_definition"))
            readDefinition(node, {});
        else if (node.is("import_statement") || node.is("import_from_statement"))
            readImport(node);
        else
            return readBinding(node);
        return true;
    }

    QString expression(const Node& node) const override
    {
        static const std::string_view wrappers[] = {"parenthesized_expression", "await",     "list",
                                                    "list_comprehension",       "subscript", "conditional_expression",
                                                    "expression_list"};
        if (node.is("identifier"))
            return node.text();
        if (node.is("attribute"))
            return expression(node.field("object")) + u'.' + node.field("attribute").text();
        if (node.is("call")) {
            // A factory that is handed a class, as in checkout(host_class=Router), gives an object of it.
            for (const Node& argument : node.field("arguments").childrenOfType("keyword_argument")) {
                const QString name = argument.field("name").text();
                if ((name.endsWith(u"_class") || name == u"cls") && argument.field("value").text().front().isUpper())
                    return expression(argument.field("value")) + u"()"_s;
            }
            return expression(node.field("function")) + u"()"_s;
        }
        if (node.is("string") || node.is("concatenated_string"))
            return u"str"_s;
        return std::ranges::count(wrappers, node.type()) > 0 ? expression(node.first()) : u"?"_s;
    }

    std::optional<QString> literal(const Node& node) const override
    {
        if (node.is("string") || node.is("concatenated_string"))
            return unescaped(rawContent(node));
        if (node.is("identifier") || node.is("attribute"))
            return textOf(node.text());
        if (node.is("parenthesized_expression"))
            return literal(node.first());
        if (node.is("keyword_argument"))
            return literal(node.field("value"));
        if (node.is("binary_operator")) {
            const Node sign = node.field("operator");
            if (sign.is("+"))
                return joined(node);
            const auto left = literal(node.field("left"));
            return left && sign.is("%") ? withoutPrintfFields(*left) : left;
        }
        if (const Node callee = node.field("function"); callee.field("attribute").text() == u"format") {
            if (const auto format = literal(callee.field("object")))
                return withoutFormatFields(*format);
        }
        return std::nullopt;
    }

    /// A string's content as written, with "{}" for what it interpolates.
    QString rawContent(const Node& string) const
    {
        QString text;
        for (const Node& part : string.children()) {
            if (part.is("string_content") && part.part("escape_interpolation"))
                text += part.text().replace(u"{{"_s, u"{"_s).replace(u"}}"_s, u"}"_s);
            else if (part.is("string_content"))
                text += part.text();
            else if (part.is("interpolation"))
                text += interpolated(part.first());
            else if (part.is("string"))
                text += rawContent(part);
        }
        return text;
    }

    bool isName(const Node& node) const override { return node.is("identifier") || node.is("attribute"); }
    Node objectOf(const Node& call) const override { return call.field("function").field("object"); }

    std::pair<QString, Node> splitArgument(const Node& argument) const override
    {
        if (argument.is("keyword_argument"))
            return {argument.field("name").text(), argument.field("value")};
        return {{}, argument};
    }

    int readCall(const Node& call)
    {
        const Node callee = call.field("function");
        const QString target = expression(callee);
        if (target == u"use_step_matcher" || target == u"step_matcher")
            m_stepsAreRegular = literal(call.field("arguments").first()).value_or(QString()).startsWith(u"re");
        return addCall(call, target, callee, call.field("arguments"));
    }

    void readWith(const Node& statement)
    {
        std::vector<int> calls;
        for (const Node& item : statement.first().children()) {
            Node value = item.field("value");
            if (value.is("as_pattern")) {
                bind(value.field("alias").text(), expression(value.first()));
                expectResults(value.first(), {value.field("alias")});
                value = value.first();
            }
            if (value.is("call"))
                calls.push_back(readCall(value));
        }
        readBody(statement);
        for (const int call : calls)
            endBlockOf(call);
    }

    /// The comments above a block's first statement are not in the block, but beside it.
    void readBody(const Node& owner)
    {
        for (const Node& child : owner.children()) {
            if (child.is("comment") || child.is("block"))
                visit(child);
        }
    }

    /// Notes what a node gives a name to. Its children are still to be visited.
    bool readBinding(const Node& node)
    {
        if (node.is("assignment")) {
            const Node left = node.field("left");
            const Node right = node.field("right");
            readAssignment(left, right, node.field("type"));
            const bool unpacks = left.is("pattern_list") || left.is("tuple_pattern");
            expectResults(right.is("await") ? right.first() : right, unpacks ? left.children() : std::vector{left});
        } else if (node.is("for_statement") || node.is("for_in_clause")) {
            const Node left = node.field("left");
            if (left.is("identifier"))
                bind(left.text(), expression(node.field("right")));
            else
                readAssignment(left, {}, {});
        } else if (node.is("global_statement")) {
            for (const Node& name : node.children())
                m_globals.insert(name.text());
        } else if (node.is("return_statement") || node.is("yield")) {
            bind(returnedName.toString(), expression(node.first()));
        }
        return false;
    }

    void readAssignment(const Node& left, const Node& right, const Node& type)
    {
        const QString declared = classOfType(type.text());
        if (left.is("identifier")) {
            if (type)
                bind(left.text(), declared);
            if (m_globals.contains(left.text()))
                bind(left.text(), expression(right), 0);
            else
                assign(left.text(), right);
        } else if (left.is("attribute")) {
            assign(left.text(), right);
            const QString object = left.field("object").text();
            const QString field = left.field("attribute").text();
            static const WordSet shared(u"request.cls request.instance context ctx");
            if (object == u"self" || object == u"cls" ||
                (enclosingClass() > 0 && object == scopeAt(enclosingClass()).name))
                bind(field, type ? declared : expression(right), enclosingClass());
            else if (shared.contains(object))
                bind(u'.' + field, type ? declared : expression(right), 0);
        } else if (left.is("pattern_list") || left.is("tuple_pattern")) {
            const std::vector<Node> values = right.is("expression_list") ? right.children() : std::vector<Node>();
            std::size_t index = 0;
            for (const Node& name : left.children()) {
                readAssignment(name, index < values.size() ? values[index] : Node(), {});
                ++index;
            }
        }
    }

    void readImport(const Node& statement)
    {
        const auto pathOf = [](const Node& dotted) {
            static const QRegularExpression separator(uR"((?<=[^.])\.)"_s);
            return dotted.text().replace(separator, u"/"_s);
        };
        const Node from = statement.field("module_name");
        const std::vector<Node> parts = statement.children();
        for (const Node& part : std::span(parts).subspan(from ? 1 : 0)) {
            const bool aliased = part.is("aliased_import");
            const Node name = aliased ? part.field("name") : part;
            const QString alias = aliased ? part.field("alias").text() : name.text().section(u'.', 0, 0);
            if (part.is("wildcard_import"))
                bindImport(alias, pathOf(from));
            else if (from && !part.is("comment"))
                bindImport(alias, pathOf(from), name.text());
            else if (!from)
                bindImport(alias, aliased ? pathOf(name) : alias);
        }
        static const QRegularExpression bdd(uR"(\b(behave|pytest_bdd|lettuce|radish|aloe)\b)"_s);
        m_usesBdd = m_usesBdd || statement.text().contains(bdd);
        m_usesAllure = m_usesAllure || statement.text().contains(u"allure");
    }

    void readDefinition(const Node& definition, const std::vector<Node>& decorators)
    {
        const QString name = definition.field("name").text();
        const bool isClass = definition.is("class_definition");
        const QString owner = scope().isClass() ? scope().name : QString();
        static const WordSet operators(u"__add__ __sub__ __mul__");
        if (!owner.isEmpty() && operators.contains(name))
            scope().kind = Kind::ValueClass;
        const bool inTestClass = std::ranges::any_of(scope().bases, [](auto& base) { return base.contains(u"Test"); });
        const QSet<QString> globals = std::exchange(m_globals, {});
        inScope(isClass ? Kind::Class : kindOfFunction(name, inTestClass), name, definition, [&] {
            if (isClass)
                readBases(definition);
            else
                readSignature(definition, owner);
            scope().onlyMakesCalls = !isClass && onlyMakesCalls(definition.field("body"));
            if (const Node statement = definition.field("body").first();
                statement.is("expression_statement") && statement.first().is("string"))
                readDocumentation(*literal(statement.first()), statement.line());
            for (const Node& decorator : decorators) {
                if (decorator.is("decorator"))
                    readDecorator(decorator.first());
            }
            readBody(definition);
        });
        m_globals = globals;
    }

    void readBases(const Node& definition)
    {
        static const QRegularExpression value(u"(Enum|Flag|Error|Exception|NamedTuple|TypedDict)$"_s);
        for (const Node& base : definition.field("superclasses").children()) {
            scope().bases.push_back(expression(base));
            if (scope().bases.back().contains(value))
                scope().kind = Kind::ValueClass;
        }
    }

    void readSignature(const Node& definition, const QString& owner)
    {
        QStringList written;
        bool isKeywordOnly = false;
        for (const Node& parameter : definition.field("parameters").children()) {
            Node name = parameter.field("name") ? parameter.field("name") : parameter;
            while (name && !name.is("identifier"))
                name = name.first();
            if (!owner.isEmpty() && (name.text() == u"self" || name.text() == u"cls")) {
                bind(name.text(), owner);
                continue;
            }
            if (!parameter.is("comment"))
                written.append(parameter.text().simplified());
            isKeywordOnly |= parameter.text().startsWith(u'*');
            if (parameter.is("positional_separator")) {
                for (Parameter& earlier : scope().parameters)
                    earlier.kind = Parameter::Kind::Positional;
            }
            if (!name)
                continue;
            const QString type = parameter.field("type").text();
            scope().parameters.push_back({name.text(),
                                          {},
                                          type.contains(u"Literal[") ? quotedValues(type) : QStringList(),
                                          kindOfParameter(written.last(), isKeywordOnly),
                                          type.simplified()});
            if (const Node value = parameter.field("value"))
                scope().parameters.back().defaultValue = value.excerpt();
            bind(name.text(), classOfType(type));
        }
        scope().signature = scope().name + u'(' + written.join(u", ") + u')';
        if (const Node returns = definition.field("return_type")) {
            scope().returnType = returns.text().simplified();
            scope().signature += u" -> "_s + scope().returnType;
            bind(returnedName.toString(), classOfType(returns.text()));
        }
    }

    void readDecorator(const Node& decorator)
    {
        static const WordSet definers(u"given when then step");
        static const WordSet accessors(u"property cached_property setter deleter overload not_keyword");
        const QString name = lastName(expression(decorator)).toString().toLower();
        if (scope().isClass())
            return;
        const Node argument = decorator.field("arguments").first();
        const std::optional<QString> text = constantText(argument);
        if (name == u"fixture" || name == u"yield_fixture") {
            scope().kind = Kind::Fixture;
            scope().name = keywordText(decorator, u"name").value_or(scope().name);
        } else if (name == u"staticmethod" || name == u"classmethod") {
            scope().isStatic = true;
        } else if (name == u"parametrize" && text && !decorator.text().contains(u"indirect")) {
            readTestData(*text, decorator.field("arguments").children().back());
        } else if (name == u"test") {
            scope().kind = Kind::Test;
        } else if (accessors.contains(name)) {
            scope().kind = Kind::Internal;
        } else if (name == u"keyword") {
            if (const auto keyword = text && !argument.is("keyword_argument") ? text : keywordText(decorator, u"name"))
                nameKeyword(*keyword);
        } else if (name == u"title" || (name == u"step" && !mayDefineSteps(decorator))) {
            addTitle(text.value_or(QString()));
            if (text && name == u"step")
                addListedStep(*text, decorator.line());
        } else if (definers.contains(name) && argument) {
            readStepPattern(argument, name);
        }
    }

    std::optional<QString> keywordText(const Node& call, QStringView keyword)
    {
        for (const Node& argument : call.field("arguments").children()) {
            if (splitArgument(argument).first == keyword)
                return constantText(argument);
        }
        return std::nullopt;
    }

    /// A parameter that a test is given values for asks for no fixture.
    void readTestData(const QString& names, const Node& values)
    {
        const QStringList given = QString(names).remove(u' ').split(u',');
        std::erase_if(scope().parameters, [&](const Parameter& parameter) { return given.contains(parameter.name); });
        if (given.size() == 1 && values.is("list"))
            bind(given.front(), expression(values));
    }

    void nameKeyword(const QString& name)
    {
        scope().keyword = name;
        scope().signature.replace(0, scope().name.size(), name);
        if (name.contains(u"${"))
            scope().patterns.push_back(patternOfKeyword(name));
    }

    /// Otherwise @step is that of a reporting library, and only describes its function.
    bool mayDefineSteps(const Node& decorator)
    {
        static const WordSet firstParameters(u"context ctx step");
        if (m_usesAllure && (!m_usesBdd || decorator.text().startsWith(u"allure")))
            return false;
        return m_usesBdd || (!scope().parameters.empty() && firstParameters.contains(scope().parameters.front().name));
    }

    /// The argument of @given and the like: a text, or a parser such as parsers.re(text).
    void readStepPattern(const Node& argument, const QString& keyword)
    {
        static const WordSet parsers(u"re compile parse cfparse string");
        const QString parser = argument.is("call") ? lastName(expression(argument)).toString() : QString();
        const Node string = parsers.contains(parser) ? argument.field("arguments").first() : argument;
        std::optional<QString> text = constantText(string);
        if (!text) {
            if (m_usesBdd)
                warn(Tr::tr("This definition’s pattern cannot be read, so no step is linked to it."), argument);
            return;
        }
        const bool regular = m_stepsAreRegular || parser == u"re" || parser == u"compile";
        if (regular && string.text().startsWith(u'r') && string.is("string"))
            text = rawContent(string);
        scope().kind = Kind::StepDefinition;
        scope().patterns.push_back(
            regular ? QRegularExpression::anchoredPattern(patternOfRegex(QString(*text).replace(u"{}"_s, u".*?"_s)))
                    : patternOfFormat(*text));
        if (scope().patterns.size() == 1)
            scope().signature = *text;
        for (const QString& served : keyword == u"step" ? QStringList{"given", "when", "then"} : QStringList(keyword))
            scope().stepKeywords.push_back(served);
    }

    /// The names that the current function declares global.
    QSet<QString> m_globals;
    bool m_stepsAreRegular = false;
    bool m_usesBdd = false;
    bool m_usesAllure = false;
};

} // namespace

Summary readPython(const QString& text)
{
    // Python 3.13 has defaults for type parameters, and 3.15 has lazy imports.
    static const Grammar grammar{tree_sitter_python(),
                                 {{uR"(^[ \t]*(?:class|(?:async )?def|type) \w+\K(\[(?:[^\[\]\n]|(?1))*+\]))"},
                                  {uR"(^[ \t]*\Klazy +(?=import |from ))"}}};
    return PythonReader().read(grammar, text);
}

} // namespace tl::code

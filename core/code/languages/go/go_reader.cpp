#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/go/go.h"
#include "core/code/read/tree_reader.h"
#include "core/code/word_set.h"

#include <QRegularExpression>

extern "C" const TSLanguage* tree_sitter_go();

namespace tl::code {
namespace {

using Kind = Scope::Kind;

class GoReader : public TreeReader {
    bool handle(const Node& node) override
    {
        if (node.is("call_expression"))
            readCall(node);
        else if (node.is("block") || node.is("statement_list"))
            visitBlock(node);
        else if (node.is("function_declaration"))
            readFunction(node, node.field("name").text());
        else if (node.is("method_declaration"))
            readMethod(node);
        else if (node.is("short_var_declaration") || node.is("assignment_statement") || node.is("range_clause"))
            readAssignment(node, node.field("left").children(), node.field("right"));
        else if (node.is("var_spec") || node.is("const_spec"))
            readAssignment(node, node.childrenOfType("identifier"), node.field("value"));
        else if (node.is("type_spec"))
            readType(node);
        else if (node.is("import_spec"))
            readImport(node);
        else if (node.is("package_clause"))
            scope().name = node.first().text();
        else if (node.is("func_literal"))
            readClosure(node);
        else
            return false;
        return true;
    }

    QString expression(const Node& node) const override
    {
        if (node.is("identifier"))
            return node.text();
        if (node.is("selector_expression"))
            return expression(node.field("operand")) + u'.' + node.field("field").text();
        if (node.is("call_expression"))
            return expression(node.field("function")) + u"()"_s;
        if (node.is("composite_literal") || node.is("type_assertion_expression"))
            return classOfType(node.field("type").text());
        const bool wraps =
            node.is("unary_expression") || node.is("index_expression") || node.is("parenthesized_expression");
        return wraps ? expression(node.first()) : u"?"_s;
    }

    std::optional<QString> literal(const Node& node) const override
    {
        if (node.is("raw_string_literal"))
            return node.text().mid(1).chopped(1);
        if (node.is("interpreted_string_literal"))
            return unescaped(node.text().mid(1).chopped(1));
        if (node.is("identifier"))
            return textOf(node.text());
        if (node.is("binary_expression") && node.field("operator").is("+"))
            return joined(node);
        if (node.is("call_expression") && node.field("function").text() == u"fmt.Sprintf") {
            if (const auto format = literal(node.field("arguments").first()))
                return withoutPrintfFields(*format);
        }
        return std::nullopt;
    }

    bool isName(const Node& node) const override { return node.is("identifier") || node.is("selector_expression"); }
    Node objectOf(const Node& call) const override { return call.field("function").field("operand"); }

    void readCall(const Node& call)
    {
        static const WordSet tests(u"It FIt PIt XIt Specify ConformanceIt DescribeTable");
        static const WordSet groups(
            u"Describe FDescribe SIGDescribe Context FContext When BeforeEach AfterEach BeforeAll "
            u"AfterAll JustBeforeEach JustAfterEach BeforeSuite AfterSuite");
        const Node callee = call.field("function");
        const Node arguments = call.field("arguments");
        const QString target = expression(callee);
        const QStringView name = lastName(target);
        const std::vector<Node> closures = arguments.childrenOfType("func_literal");
        if (!closures.empty() && (tests.contains(name) || groups.contains(name))) {
            const QString title = literal(arguments.first()).value_or(name.toString());
            inScope(tests.contains(name) ? Kind::Test : Kind::Internal, title, call, [&] {
                scope().isTitled = true;
                visit(closures.front());
            });
            return;
        }
        if (readStepDefinition(call, name))
            return;
        const int event = addCall(call, target, callee, arguments);
        if (!closures.empty())
            endBlockOf(event);
    }

    /// Godog's ctx.Step(`^pattern$`, function).
    bool readStepDefinition(const Node& call, QStringView name)
    {
        const std::vector<Node> arguments = call.field("arguments").children();
        if (!isAmong(name, u"Step Given When Then") || arguments.size() != 2)
            return false;
        const QString source = constantText(arguments.front()).value_or(QString());
        if (!source.startsWith(u'^') && !source.endsWith(u'$'))
            return false;
        addStepDefinition(call, source, source, [&] {
            addMention(arguments.back());
            visit(arguments.back());
        });
        return true;
    }

    void readClosure(const Node& closure)
    {
        readParameters(closure.field("parameters"));
        visit(closure.field("body"));
    }

    void readAssignment(const Node& statement, const std::vector<Node>& names, const Node& right)
    {
        const std::vector<Node> values = right.is("expression_list") ? right.children() : std::vector{right};
        if (names.size() == 1 && names.front().is("identifier") && values.front().is("func_literal")) {
            readFunction(values.front(), names.front().text());
            return;
        }
        if (values.size() == 1 && !statement.is("range_clause"))
            expectResults(values.front(), names);
        visit(right);
        // Of a range's two variables the second is the element. Of a function's results the first is what it made.
        const bool isRange = statement.is("range_clause");
        for (std::size_t index = 0; index < names.size(); ++index) {
            const std::size_t from = isRange ? names.size() - 1 - index : index;
            const Node value = from < values.size() ? values[from] : Node();
            if (const Node type = statement.field("type"))
                bind(names[index].text(), classOfType(type.text()));
            else if (names[index].is("identifier") && !statement.is("assignment_statement"))
                assign(names[index].text(), value);
        }
    }

    void readImport(const Node& spec)
    {
        static const QRegularExpression version(uR"([/.]v\d+$)"_s);
        const QString path = literal(spec.field("path")).value_or(QString());
        const QString alias = spec.field("name").text();
        if (alias.isEmpty()) {
            bindImport(path.section(u'/', -1), path);
            if (path.contains(version))
                bindImport(QString(path).remove(version).section(u'/', -1), path);
        } else {
            bindImport(alias == u'.' ? everyName.toString() : alias, path);
        }
    }

    void readType(const Node& spec)
    {
        inScope(Kind::Class, spec.field("name").text(), spec, [&] {
            const Node type = spec.field("type");
            for (const Node& field : type.first().childrenOfType("field_declaration")) {
                const QString fieldType = classOfType(field.field("type").text());
                const std::vector<Node> names = field.childrenOfType("field_identifier");
                if (names.empty())
                    scope().bases.push_back(fieldType);
                for (const Node& name : names)
                    bind(name.text(), fieldType);
            }
            for (const Node& method : type.childrenOfType("method_elem"))
                readFunction(method, method.field("name").text());
            for (const Node& embedded : type.childrenOfType("type_elem"))
                scope().bases.push_back(classOfType(embedded.text()));
        });
    }

    /// Each method gets a part of its type to itself; linking joins the parts.
    void readMethod(const Node& method)
    {
        const Node receiver = method.field("receiver").first();
        const QString type = classOfType(receiver.field("type").text().section(u'[', 0, 0));
        inScope(Kind::Class, type, method, [&] { readFunction(method, method.field("name").text()); });
    }

    void readFunction(const Node& node, const QString& name)
    {
        static const QRegularExpression test(u"^Test(?![a-z]|Main$)"_s);
        static const WordSet conventional(u"String Error DeepCopy DeepCopyInto DeepCopyObject");
        const bool exported = !name.isEmpty() && name.front().isUpper() && !conventional.contains(name);
        const bool isTest = name.contains(test) && node.field("parameters").text().contains(u"testing.T");
        const Kind kind = exported ? Kind::Function : Kind::Internal;
        inScope(isTest ? Kind::Test : kind, name, node, [&] {
            readParameters(node.field("receiver"));
            scope().parameters = readParameters(node.field("parameters"));
            scope().signature = node.textBefore(node.field("body")).replace(u"( "_s, u"("_s).replace(u", )"_s, u")"_s);
            readDocComment(node);
            const Node result = node.field("result");
            scope().returnType = result.text().simplified();
            const Node type = result.is("parameter_list") ? result.first().field("type") : result;
            bind(returnedName.toString(), classOfType(type.text()));
            visit(node.field("body"));
        });
    }

    /// Declares them as variables too.
    std::vector<Parameter> readParameters(const Node& list)
    {
        std::vector<Parameter> parameters;
        for (const Node& declaration : list.children()) {
            const QString type = declaration.field("type").text();
            const auto kind = declaration.is("variadic_parameter_declaration") ? Parameter::Kind::Variadic
                                                                               : Parameter::Kind::Positional;
            for (const Node& name : declaration.childrenOfType("identifier")) {
                parameters.push_back({.name = name.text(), .kind = kind, .type = type.simplified()});
                bind(name.text(), classOfType(type));
            }
        }
        return parameters;
    }
};

} // namespace

Summary readGo(const QString& text)
{
    // Go 1.26 takes a value in new(), and Go 1.27 has generic methods.
    static const Grammar grammar{tree_sitter_go(),
                                 {{uR"(\bnew\()", u"min("}, {uR"(^func \([^)]*\) \w+\K\[[^\]\n]*\])"}}};
    return GoReader().read(grammar, text);
}

} // namespace tl::code

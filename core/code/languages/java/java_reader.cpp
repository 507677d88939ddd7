#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/gherkin/dialect.h"
#include "core/code/languages/java/java.h"
#include "core/code/languages/java/java_bodies.h"
#include "core/code/word_set.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

extern "C" const TSLanguage* tree_sitter_java();

namespace tl::code {
namespace {

using Kind = Scope::Kind;

struct Modifiers {
    explicit Modifiers(const Node& declaration)
    {
        const Node list = declaration.first();
        for (const Node& part : list.is("modifiers") ? list.parts() : std::vector<Node>()) {
            if (const Node name = part.field("name"))
                annotations.emplace_back(lastName(name.text()).toString(), part);
            else
                words.append(part.text());
        }
    }

    /// Whether it has one of these annotations, which spaces separate.
    bool hasAny(QStringView names) const
    {
        return std::ranges::any_of(annotations, [&](const auto& each) { return isAmong(each.first, names); });
    }

    QStringList words;
    std::vector<std::pair<QString, Node>> annotations;
};

Node elementOf(const Node& annotation, QStringView key)
{
    for (const Node& element : annotation.field("arguments").children()) {
        if (element.is("element_value_pair") ? element.field("key").text() == key : key == u"value")
            return element.is("element_value_pair") ? element.field("value") : element;
    }
    return {};
}

/// Whether a method only reads or sets a field, and its name says no more. `drainTank` is an action, however short.
bool isAccessor(const Node& method)
{
    static const QRegularExpression body(
        uR"(^\{\s*(return (this\.)?\w+|(this\.)?\w+ = \w+(;\s*return this)?);\s*\}$)"_s);
    constexpr qsizetype longestBody = 200;
    const Node block = method.field("body");
    static const QRegularExpression accessing(uR"(^(get|is|has|set|with)\p{Lu})"_s);
    const QString name = method.field("name").text();
    return block && block.end() - block.start() < longestBody && block.text().contains(body) &&
           (name.contains(accessing) || block.text().contains(name)) &&
           !block.text().simplified().startsWith(u"{ return this;");
}

class JavaReader : public JavaBodyReader {
    bool handle(const Node& node) override
    {
        if (!node.type().ends_with("_declaration") || node.is("local_variable_declaration"))
            return JavaBodyReader::handle(node);
        if (node.is("method_declaration") || node.is("constructor_declaration"))
            readMethod(node);
        else if (node.is("field_declaration") || node.is("constant_declaration"))
            readField(node);
        else if (node.is("import_declaration"))
            readImport(node);
        else if (node.is("package_declaration"))
            scope().name = node.children().back().text();
        else if (node.field("body") && node.field("name") && !node.is("compact_constructor_declaration"))
            readClass(node);
        return true;
    }

    void readImport(const Node& declaration)
    {
        const QString written = declaration.first().text().remove(u' ');
        m_usesCucumber |= written.contains(u"cucumber.");
        m_usesOldCucumber |= written.startsWith(u"cucumber.api");
        // A package's parts begin in lower case, and a class's in upper case.
        static const QRegularExpression firstClass(uR"((^|\.)\p{Lu})"_s);
        const qsizetype end = written.indexOf(firstClass);
        bindImport((declaration.part("asterisk") ? everyName : lastName(written)).toString(), written.left(end),
                   end < 0 ? QString() : written.mid(end == 0 ? 0 : end + 1));
    }

    void readTypeParameters(const Node& declaration)
    {
        for (const Node& parameter : declaration.field("type_parameters").children())
            bind(parameter.part("type_identifier").text(),
                 classOfGenericType(parameter.part("type_bound").first().text()));
    }

    void readBases(const Node& declaration)
    {
        std::vector<Node> bases = declaration.field("superclass").children();
        for (const Node& list : {declaration.field("interfaces"), declaration.part("extends_interfaces")})
            std::ranges::copy(list.first().children(), std::back_inserter(bases));
        for (const Node& base : bases)
            scope().bases.push_back(base.text().section(u'<', 0, 0));
        m_usesCucumber |=
            std::ranges::any_of(scope().bases, [](const QString& base) { return base.contains(u"cucumber."); });
        if (declaration.field("superclass") && !bases.empty())
            bind(u"super"_s, scope().bases.front());
    }

    void readClass(const Node& declaration)
    {
        const Modifiers modifiers(declaration);
        const QString name = declaration.field("name").text();
        const bool isValue = declaration.is("enum_declaration") || declaration.is("record_declaration") ||
                             declaration.is("annotation_type_declaration") || name.endsWith(u"Exception") ||
                             modifiers.hasAny(u"Data Value Entity");
        const QScopedValueRollback getters(m_hasGetters, modifiers.hasAny(u"Getter Data Value"));
        // TestNG's @Test on a class makes its public methods tests.
        const QScopedValueRollback tests(m_hasOnlyTests, modifiers.hasAny(u"Test"));
        inScope(isValue ? Kind::ValueClass : Kind::Class, name, declaration.field("name"), [&] {
            readDocComment(declaration);
            bind(u"this"_s, name);
            readTypeParameters(declaration);
            readBases(declaration);
            if (declaration.is("enum_declaration"))
                scope().bases.push_back(u"Enum"_s);
            for (const Node& component : declaration.field("parameters").childrenOfType("formal_parameter"))
                bind(component.field("name").text(), classOfGenericType(component.field("type").text()));
            for (const Node& member : declaration.field("body").children()) {
                if (member.is("enum_constant"))
                    bind(member.field("name").text(), name);
                else if (!member.is("comment"))
                    visit(member);
            }
        });
    }

    /// Lombok writes the getters.
    void readField(const Node& declaration)
    {
        const bool hasGetter = m_hasGetters || Modifiers(declaration).hasAny(u"Getter");
        for (const QString& name : readVariables(declaration)) {
            if (hasGetter && !name.isEmpty())
                bind(u"get"_s + name.front().toUpper() + name.mid(1), name);
        }
    }

    Kind kindOfMethod(const Node& method, const Modifiers& modifiers)
    {
        static const QRegularExpression test(u"Test$|^(TestFactory|TestTemplate|Theory|Property)$"_s);
        static const QRegularExpression hook(u"^(Before|After|DataProvider$|ParameterType$|DataTableType$|Bean$)"_s);
        static const WordSet conventional(u"clone compareTo equals getInstance hashCode main setUp tearDown toString");
        const auto isMarked = [&](const QRegularExpression& pattern) {
            return std::ranges::any_of(modifiers.annotations,
                                       [&](const auto& each) { return each.first.contains(pattern); });
        };
        const QString name = method.field("name").text();
        if (method.is("constructor_declaration") || isMarked(hook) || conventional.contains(name))
            return Kind::Internal;
        const bool isPublic = modifiers.words.contains(u"public") && method.field("type").is("void_type");
        const bool isOldJUnit =
            name.startsWith(u"test") && method.field("parameters").children().empty() &&
            std::ranges::any_of(scope().bases, [](const QString& base) { return base.contains(u"Test"); });
        if (isMarked(test) || (isPublic && (m_hasOnlyTests || isOldJUnit)))
            return Kind::Test;
        const bool isHidden =
            modifiers.words.contains(u"private") || (isAccessor(method) && !modifiers.hasAny(u"Step"));
        return isHidden ? Kind::Internal : Kind::Function;
    }

    void readMethod(const Node& method)
    {
        const Modifiers modifiers(method);
        const Node name = method.field("name");
        inScope(kindOfMethod(method, modifiers), method.is("method_declaration") ? name.text() : u"new"_s, name, [&] {
            scope().isStatic = modifiers.words.contains(u"static");
            scope().returnType = method.field("type").text().simplified();
            readTypeParameters(method);
            readParameters(method.field("parameters"));
            readDocComment(method);
            for (const auto& [annotation, node] : modifiers.annotations)
                readAnnotation(annotation, node);
            const Node body = method.field("body");
            scope().onlyMakesCalls =
                body && std::ranges::all_of(body.children(), [](const Node& statement) {
                    return statement.first().is("method_invocation") && statement.is("expression_statement");
                });
            bind(returnedName.toString(), classOfGenericType(scope().returnType));
            visit(body);
        });
    }

    void readParameters(const Node& list)
    {
        QStringList written;
        for (const Node& parameter : list.children()) {
            const bool isVariadic = parameter.is("spread_parameter");
            const QString name = (isVariadic ? parameter.part("variable_declarator") : parameter).field("name").text();
            if (name.isEmpty())
                continue;
            const Node declared =
                isVariadic ? parameter.children()[parameter.first().is("modifiers") ? 1 : 0] : parameter.field("type");
            const QString type = declared.text().simplified();
            scope().parameters.push_back({.name = name,
                                          .kind = isVariadic ? Parameter::Kind::Variadic : Parameter::Kind::Positional,
                                          .type = type});
            written.append(type + (isVariadic ? u"... "_s : u" "_s) + name);
            bind(name, classOfGenericType(type));
        }
        scope().signature = scope().name + u'(' + written.join(u", ") + u')';
    }

    void readAnnotation(const QString& name, const Node& annotation)
    {
        const std::optional<QString> text = constantText(elementOf(annotation, u"value"));
        if (name == u"Test") {
            addTitle(constantText(elementOf(annotation, u"description")).value_or(QString()));
        } else if (!text) {
            readListedSteps(annotation);
        } else if (name == u"ParameterType") {
            addParameterType(annotation, constantText(elementOf(annotation, u"name")).value_or(scope().name), {*text});
        } else if (m_usesCucumber && GherkinDialect::definesStep(name)) {
            scope().kind = Kind::StepDefinition;
            scope().patterns.push_back(patternOfStep(*text));
            if (scope().patterns.size() == 1)
                scope().signature = *text;
            addTitle(text->startsWith(u'^') ? QString() : *text);
        } else if (isAmong(name, u"Step DisplayName Description Title")) {
            addTitle(*text);
            if (name == u"Step")
                addListedStep(*text, annotation.line());
        }
    }

    /// Some teams document a test with an annotation that holds an @Step for each of its steps.
    void readListedSteps(const Node& node)
    {
        const auto text = node.is("annotation") && node.field("name").text() == u"Step"
                              ? constantText(elementOf(node, u"value"))
                              : std::nullopt;
        if (text)
            addListedStep(*text, node.line());
        for (const Node& child : text ? std::vector<Node>() : node.children())
            readListedSteps(child);
    }

    /// Both hold for the class that is being read.
    bool m_hasGetters = false;
    bool m_hasOnlyTests = false;
};

} // namespace

Summary readJava(const QString& text)
{
    static const Grammar grammar{tree_sitter_java(),
                                 {{uR"(^import module [\w.]+;)"},
                                  // A constructor may do other things before it calls another.
                                  {uR"(^[ \t]*(?:super|this)\K\()", u".toString("},
                                  {uR"(\b(?:instanceof|case) +\K(?:final +|(?:\w+\.)+(?=\w+\()))"},
                                  {uR"(\bcase +\w+ _\K(, *\w+ _)+)"},
                                  {uR"(@\w+ *(?=\.\.\.))"}}};
    return JavaReader().read(grammar, text);
}

} // namespace tl::code

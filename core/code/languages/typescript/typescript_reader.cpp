#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/typescript/script_frameworks.h"
#include "core/code/languages/typescript/typescript.h"

#include <QSet>

extern "C" const TSLanguage* tree_sitter_typescript();
extern "C" const TSLanguage* tree_sitter_tsx();

namespace tl::code {
namespace {

using Kind = Scope::Kind;

/// Reads imports, exports, classes and types.
class TypeScriptReader : public ScriptFrameworkReader {
public:
    Summary readModule(const TSLanguage* parser, const QString& text)
    {
        Summary summary = read({parser, newerSyntax()}, text);
        // In a module, what is not exported is private.
        for (Scope& each : summary.scopes) {
            if (m_isModule && each.parent == 0 && each.kind == Kind::Function && !m_exported.contains(each.name))
                each.kind = Kind::Internal;
        }
        return summary;
    }

private:
    static std::vector<Grammar::Rewrite> newerSyntax()
    {
        return {{uR"(\b(?:static \Kaccessor|export \Ktype(?= \*)|import \Kdefer(?= \*)))"},
                {uR"(\bfrom +["'][^"'\n]*["']\K +with +\{[^}\n]*\})"},
                {uR"([<,] *\K(?:in |out )+(?=\p{Lu}\w*\s*(?:[,>=]|extends\b)))"},
                {uR"((?:typeof )?\bimport\(["'][^)\n]*\)(?=[.>]))", u"Module"},
                {uR"(\bfor(?: await)? *\(\K(?:await )?using\b)", u"const"},
                {uR"(\babstract(?=\??:))", u"isAbstract"},
                {uR"(&[a-z]+\d+;)"},
                // The grammar takes every ampersand in JSX for the start of an entity.
                {uR"((?<=\w)&(?=\w+=)|^[^'"`\n]*?\K(?<=\s)&(?=\s))", u"|"}};
    }

    bool handle(const Node& node) override
    {
        if (node.is("import_statement"))
            readImport(node);
        else if (node.is("export_statement"))
            readExport(node);
        else if (node.is("expression_statement") && node.first().is("assignment_expression"))
            return readCommonExport(node);
        else if (!node.type().ends_with("declaration") && !node.is("internal_module"))
            return ScriptBodyReader::handle(node);
        else
            return readDeclaration(node, node) || ScriptBodyReader::handle(node);
        return true;
    }

    bool readDeclaration(const Node& node, const Node& statement)
    {
        const QString name = node.field("name").text();
        if (node.is("interface_declaration") || node.is("type_alias_declaration"))
            readType(name, node);
        else if (node.is("internal_module") && name != u"Cypress")
            inScope(Kind::Class, name, node, [&] { visit(node.field("body")); });
        else
            return !name.isEmpty() && readDefinition(name, node, statement);
        return true;
    }

    bool readDefinition(const QString& name, const Node& value, const Node& statement) override
    {
        // A function may stand inside a wrapper, as in withRetry(async () => …).
        const bool mayWrap =
            currentScope() == 0 && value.is("call_expression") && value.field("function").is("identifier");
        const Node function = mayWrap ? value.field("arguments").first() : value;
        if (isFunction(function) || function.type().ends_with("function_declaration"))
            readFunction(name.startsWith(u'_') ? Kind::Internal : Kind::Function, name, function, statement,
                         [&] { scope().isStatic = true; });
        else if (value.is("class") || value.type().ends_with("class_declaration"))
            readClass(name, value, statement);
        else if (value.is("object") && !scope().isCallable() &&
                 std::ranges::any_of(value.children(), mayLeadToFunction))
            readObject(name, value);
        else
            return false;
        return true;
    }

    static bool mayLeadToFunction(const Node& entry)
    {
        const Node value = entry.field("value");
        return entry.is("method_definition") || entry.is("shorthand_property_identifier") || isFunction(value) ||
               value.is("new_expression") || value.is("identifier");
    }

    /// Whoever has the object has the functions that it names.
    void readObject(const QString& name, const Node& object)
    {
        for (const Node& entry : object.children())
            m_exported.insert(entry.is("pair") ? expression(entry.field("value")) : keyOf(entry));
        inScope(Kind::Class, name, object, [&] { readMembers(name, object); });
    }

    void readClass(const QString& name, const Node& node, const Node& statement)
    {
        inScope(name.endsWith(u"Error") ? Kind::ValueClass : Kind::Class, name, node, [&] {
            readDocComment(statement);
            for (const Node& clause : node.part("class_heritage").children()) {
                if (clause.is("extends_clause"))
                    scope().bases.push_back(expression(clause.first()));
                for (const Node& type : clause.is("implements_clause") ? clause.children() : std::vector<Node>())
                    scope().bases.push_back(type.text().section(u'<', 0, 0));
            }
            readMembers(name, node.field("body"));
        });
    }

    /// The members of a class, or of an object that serves as one.
    void readMembers(const QString& owner, const Node& body)
    {
        std::vector<Node> decorators;
        for (const Node& member : body.children()) {
            const Node value = bare(member.field("value"));
            if (member.is("decorator")) {
                decorators.push_back(member);
            } else if (member.is("method_definition") || member.is("abstract_method_signature") || isFunction(value)) {
                readMethod(owner, member, body.is("object"), std::exchange(decorators, {}));
            } else if (member.is("shorthand_property_identifier")) {
                bind(member.text(), member.text());
            } else if (member.is("spread_element")) {
                scope().bases.push_back(expression(member.first()));
            } else if (member.is("pair") || member.is("public_field_definition")) {
                if (readDefinition(keyOf(member), value, member))
                    continue;
                const QString written = expression(value);
                bind(keyOf(member), firstName(written) == u"this" ? owner + written.mid(4) : written);
                bind(keyOf(member), classOfGenericType(member.field("type").first().text()));
            }
        }
    }

    void readMethod(const QString& owner, const Node& member, bool isOfObject, const std::vector<Node>& decorators)
    {
        const QString name = keyOf(member);
        const bool isHidden = name == u"constructor" || name.startsWith(u'#') || name.startsWith(u'_') ||
                              member.part("accessibility_modifier").text() == u"private" || member.part("get") ||
                              member.part("set");
        const QString base = scope().bases.empty() ? QString() : scope().bases.front();
        const Node function = member.field("value") ? bare(member.field("value")) : member;
        readFunction(isHidden ? Kind::Internal : Kind::Function, name, function,
                     decorators.empty() ? member : decorators.front(), [&] {
                         scope().isStatic = isOfObject || member.part("static");
                         bind(u"this"_s, owner);
                         bind(u"super"_s, base);
                         for (const Node& decorator : decorators) {
                             if (lastName(expression(decorator.first())).compare(u"step", Qt::CaseInsensitive) == 0)
                                 addTitle(
                                     constantText(decorator.first().field("arguments").first()).value_or(QString()));
                         }
                     });
    }

    /// A type tells the classes of its properties. Cypress's Chainable also documents the team's commands.
    void readType(const QString& name, const Node& node)
    {
        const Node body = node.field(node.is("interface_declaration") ? "body" : "value");
        if (name == u"Chainable") {
            inCypressObject(node, [&] {
                for (const Node& method : body.childrenOfType("method_signature"))
                    inScope(Kind::Internal, keyOf(method), method, [&] {
                        scope().isTitled = true;
                        readDocComment(method);
                    });
            });
        } else if (!body.childrenOfType("property_signature").empty() || node.is("interface_declaration")) {
            inScope(Kind::Class, name, node, [&] {
                for (const Node& base : node.part("extends_type_clause").children())
                    scope().bases.push_back(base.text().section(u'<', 0, 0));
                for (const Node& property : body.childrenOfType("property_signature"))
                    bind(keyOf(property), classOfGenericType(property.field("type").first().text()));
            });
        }
    }

    void readImport(const Node& statement)
    {
        m_isModule = true;
        if (const Node required = statement.part("import_require_clause"))
            bindImport(required.first().text(), literal(required.field("source")).value_or(QString()),
                       defaultExport.toString());
        const QString module = literal(statement.field("source")).value_or(QString());
        for (const Node& clause : statement.part("import_clause").children()) {
            if (clause.is("identifier"))
                bindImport(clause.text(), module, defaultExport.toString());
            else if (clause.is("namespace_import"))
                bindImport(clause.first().text(), module);
            for (const Node& name : clause.childrenOfType("import_specifier"))
                bindImport(aliasOf(name), module, name.field("name").text());
        }
    }

    static QString aliasOf(const Node& specifier)
    {
        return specifier.field(specifier.field("alias") ? "alias" : "name").text();
    }

    void readExport(const Node& statement)
    {
        m_isModule = true;
        const std::optional<QString> module = literal(statement.field("source"));
        const Node declaration = statement.field("declaration");
        if (const Node clause = statement.part("export_clause")) {
            for (const Node& name : clause.childrenOfType("export_specifier")) {
                if (module)
                    bindImport(aliasOf(name), *module, name.field("name").text());
                else
                    exportName(aliasOf(name), name.field("name").text());
            }
        } else if (module) {
            const Node all = statement.part("namespace_export");
            bindImport(all ? all.first().text() : everyName.toString(), *module);
        } else if (!declaration) {
            exportValue(defaultExport.toString(),
                        statement.field("value") ? statement.field("value") : statement.first(), statement);
        } else if (const Node name = declaration.field("name")) {
            exportName(statement.part("default") ? defaultExport.toString() : name.text(), name.text());
            readDeclaration(declaration, statement);
        } else {
            for (const Node& declarator : declaration.childrenOfType("variable_declarator")) {
                m_exported.insert(declarator.field("name").text());
                readVariable(declarator, statement);
            }
        }
    }

    /// CommonJS's module.exports = … and exports.name = …
    bool readCommonExport(const Node& statement)
    {
        const QString left = expression(statement.first().field("left"));
        const Node value = bare(statement.first().field("right"));
        const bool isWhole = left == u"module.exports";
        if (!isWhole && receiverOf(left) != u"module.exports" && receiverOf(left) != u"exports")
            return false;
        m_isModule = true;
        if (!isWhole || !value.is("object")) {
            exportValue((isWhole ? defaultExport : lastName(left)).toString(), value, statement);
            return true;
        }
        for (const Node& entry : value.children()) {
            if (entry.is("method_definition")) {
                m_exported.insert(keyOf(entry));
                readFunction(Kind::Function, keyOf(entry), entry, entry);
            } else if (entry.is("pair")) {
                exportValue(keyOf(entry), entry.field("value"), entry);
            } else if (const auto module = requiredModule(entry.first())) {
                bindImport(everyName.toString(), *module);
            } else {
                m_exported.insert(entry.text());
            }
        }
        return true;
    }

    void exportName(const QString& name, const QString& value)
    {
        m_exported.insert(value);
        if (name != value)
            bind(name, value);
    }

    void exportValue(const QString& name, const Node& written, const Node& statement)
    {
        const Node value = bare(written);
        const QString own = name == defaultExport && value.field("name") ? value.field("name").text() : name;
        if (const auto module = requiredModule(value)) {
            bindImport(name, *module, defaultExport.toString());
        } else if (readDefinition(own, value, statement)) {
            exportName(name, own);
        } else {
            visit(value);
            exportName(name, expression(value));
        }
    }

    bool m_isModule = false;
    QSet<QString> m_exported;
};

/// Bundlers write a whole program on a few lines.
void refuseMinified(const QString& text)
{
    constexpr qsizetype longestUsualLine = 500;
    if (text.size() / (text.count(u'\n') + 10) > longestUsualLine)
        throw Error(Tr::tr("This file looks minified, so it was not read."));
}

} // namespace

Summary readTypeScript(const QString& text)
{
    return TypeScriptReader().readModule(tree_sitter_typescript(), text);
}

Summary readTsx(const QString& text)
{
    refuseMinified(text);
    return TypeScriptReader().readModule(tree_sitter_tsx(), text);
}

} // namespace tl::code

#include "core/base/tr.h"
#include "core/code/languages/test_syntax.h"

#include <QRegularExpression>

extern "C" const TSLanguage* tree_sitter_typescript();
extern "C" const TSLanguage* tree_sitter_tsx();

namespace tl::code {
namespace {

std::vector<ImportedName> namesOfScriptImport(const Node& statement)
{
    const QString opening = statement.part("type") ? u"import type "_s : u"import "_s;
    const QString from = u" from "_s + statement.field("source").text() + (statement.part(";") ? u";"_s : QString());
    std::vector<ImportedName> names;
    for (const Node& clause : statement.part("import_clause").children()) {
        if (!clause.is("named_imports"))
            names.push_back({clause.text().section(u' ', -1), opening + clause.text() + from});
        for (const Node& item : clause.childrenOfType("import_specifier"))
            names.push_back({item.text().section(u' ', -1), opening + u"{ "_s, item.text(), u" }"_s + from});
    }
    if (const Node required = statement.part("import_require_clause"); names.empty())
        names.push_back({required ? required.first().text() : u"*"_s, statement.text()});
    return names;
}

ImportedName importOfScript(const QString& name, const QString&, const QString& relative)
{
    static const QRegularExpression ending(uR"((/index)?\.[jt]sx?$)"_s);
    return {name, u"import { "_s, name, u" } from \"%1\";"_s.arg(QString(relative).remove(ending))};
}

} // namespace

const TestSyntax& typeScriptTests()
{
    static const TestSyntax syntax{
        .grammarOf =
            [](const QString& path) { return path.endsWith(u"ts") ? tree_sitter_typescript() : tree_sitter_tsx(); },
        .names = u"identifier type_identifier shorthand_property_identifier shorthand_property_identifier_pattern",
        .labels = u"nested_type_identifier.name",
        .declarations =
            u"variable_declarator.name required_parameter.pattern optional_parameter.pattern "
            u"arrow_function.parameter for_in_statement.left catch_clause.parameter function_declaration.name "
            u"class_declaration.name interface_declaration.name type_alias_declaration.name "
            u"enum_declaration.name object_assignment_pattern.left",
        .assignments = u"assignment_expression.left",
        .patterns = u"object_pattern array_pattern pair_pattern rest_pattern",
        .values = u"variable_declarator.value assignment_expression.right",
        .scopes = u"statement_block arrow_function function_expression function_declaration class_body for_statement "
                  u"for_in_statement catch_clause",
        .blocks = u"statement_block",
        .shortBodies = u"arrow_function.body",
        .strings = u"string template_string",
        .numbers = u"number",
        .calls = u"call_expression new_expression",
        .keywordArguments = u"pair",
        .parameterLists = u"formal_parameters",
        .fixtureLists = u"object_pattern",
        .imports = u"import_statement",
        .namesOfImport = namesOfScriptImport,
        .hooks = uR"(^((\w+\.)?(before|after)(Each|All)?\(|\w+\.use\(|(jest|vi)\.mock\(|require\(|['"]use strict))",
        .assertions = uR"(^(await )?(expect|assert)\b|\.should\()",
        .blankFile = u"test(\"blank\", () => {\n  a;\n});\n",
        .fileName = u"%1.test.ts",
        .failure = u"throw new Error(%1);",
        .nothing = u"undefined",
        .binding = u"const %1 = ",
        .stepDefinition = u"%1(%3, function %2Step() { return 'pending'; });",
        .importOf = importOfScript,
    };
    return syntax;
}

} // namespace tl::code

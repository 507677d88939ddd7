#include "core/base/tr.h"
#include "core/code/languages/test_syntax.h"

extern "C" const TSLanguage* tree_sitter_python();

namespace tl::code {
namespace {

std::vector<ImportedName> namesOfPythonImport(const Node& statement)
{
    const Node module = statement.field("module_name");
    std::vector<ImportedName> names;
    for (const Node& item : statement.children()) {
        const QString text = item.text().simplified();
        const QString name = item.field("alias") ? item.field("alias").text() : text.section(u'.', 0, 0);
        if (item.is("comment") || (module && item == module))
            continue;
        if (statement.is("future_import_statement"))
            names.push_back({u"*"_s, u"from __future__ import "_s + text});
        else if (!module)
            names.push_back({name, u"import "_s + text});
        else if (item.is("wildcard_import"))
            names.push_back({name, u"from %1 import *"_s.arg(module.text())});
        else
            names.push_back({name, u"from %1 import "_s.arg(module.text()), text});
    }
    return names;
}

} // namespace

const TestSyntax& pythonTests()
{
    static const TestSyntax syntax{
        .grammarOf = [](const QString&) { return tree_sitter_python(); },
        .names = u"identifier",
        .labels = u"attribute.attribute keyword_argument.name",
        .declarations =
            u"assignment.left for_statement.left for_in_clause.left as_pattern.alias function_definition.name "
            u"class_definition.name parameters.* lambda_parameters.* named_expression.name "
            u"default_parameter.name typed_default_parameter.name",
        .patterns = u"pattern_list tuple_pattern list_pattern as_pattern_target typed_parameter list_splat_pattern "
                    u"dictionary_splat_pattern",
        .values = u"assignment.right",
        .scopes = u"function_definition class_definition lambda list_comprehension set_comprehension "
                  u"dictionary_comprehension generator_expression",
        .blocks = u"block",
        .strings = u"string",
        .numbers = u"integer float",
        .calls = u"call",
        .keywordArguments = u"keyword_argument",
        .parameterLists = u"parameters",
        .fixtureLists = u"parameters",
        .decorators = u"decorator",
        .imports = u"import_statement import_from_statement future_import_statement",
        .namesOfImport = namesOfPythonImport,
        .hooks =
            uR"(^(@[^\n]*autouse|(@\w+\s+)?def (setup|teardown|setUp|tearDown)(_?(?i:class|module|method|function))?\(|pytestmark\b|sys\.path\.))",
        .assertions = uR"(^(assert\b|self\.assert|expect\())",
        .blankFile = u"def test_blank():\n    pass\n",
        .fileName = u"test_%1.py",
        .failure = u"raise NotImplementedError(%1)",
        .nothing = u"None",
        .binding = u"%1 = ",
        .stepDefinition = u"@%2(%3)\ndef step_impl(context, *values):\n    raise NotImplementedError(\"%1 \" + %3)",
        .textField = u"\"{}\"",
        .numberField = u"{:d}",
        .hasBlockScopes = false,
        .importOf =
            [](const QString& name, const QString& module, const QString&) {
                return ImportedName{name, u"from %1 import "_s.arg(module), name};
            },
    };
    return syntax;
}

} // namespace tl::code

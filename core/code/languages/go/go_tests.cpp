#include "core/base/tr.h"
#include "core/code/languages/test_syntax.h"

#include <QRegularExpression>

extern "C" const TSLanguage* tree_sitter_go();

namespace tl::code {
namespace {

ImportedName goImport(const QString& name, const QString& item)
{
    return {name, u"import (\n\t"_s, item, u"\n)"_s};
}

std::vector<ImportedName> namesOfGoImport(const Node& statement)
{
    static const QRegularExpression version(uR"([/.]v\d+$)"_s);
    std::vector<ImportedName> names;
    const Node list = statement.part("import_spec_list");
    for (const Node& item : (list ? list : statement).childrenOfType("import_spec")) {
        const QString alias = item.field("name").text();
        const QString own = item.field("path").text().remove(u'"').remove(version).section(u'/', -1);
        names.push_back(goImport(alias == u"." || alias == u"_" ? u"*"_s : alias.isEmpty() ? own : alias, item.text()));
    }
    return names;
}

} // namespace

const TestSyntax& goTests()
{
    static const TestSyntax syntax{
        .grammarOf = [](const QString&) { return tree_sitter_go(); },
        .names = u"identifier type_identifier package_identifier",
        .labels = u"keyed_element.key qualified_type.name package_clause.*",
        .declarations = u"short_var_declaration.left var_spec.name const_spec.name range_clause.left "
                        u"parameter_declaration.name function_declaration.name type_spec.name",
        .assignments = u"assignment_statement.left",
        .patterns = u"expression_list",
        .values = u"short_var_declaration.right assignment_statement.right",
        .scopes = u"block func_literal function_declaration method_declaration if_statement for_statement",
        .blocks = u"block",
        .strings = u"interpreted_string_literal raw_string_literal",
        .numbers = u"int_literal float_literal",
        .calls = u"call_expression",
        .parameterLists = u"parameter_list",
        .imports = u"import_declaration",
        .namesOfImport = namesOfGoImport,
        .hooks = uR"(^(package\b|(Just)?(Before|After)(Each|All)\())",
        .assertions = uR"(^(Expect|Eventually|Ω|assert\.|require\.|if .*\{\s*t\.))",
        .blankFile = u"package tests\n\nimport \"testing\"\n\nfunc TestBlank(t *testing.T) {\n\tf()\n}\n",
        .fileName = u"%1_test.go",
        .failure = u"panic(%1)",
        .nothing = u"nil",
        .binding = u"%1 := ",
        .discard = u"_ = %1",
        .stepDefinition = u"ctx.%1(%3, %2Step)",
        .textField = u"\"([^\"]*)\"",
        .numberField = u"([0-9]+)",
        .importSeparator = u"\n\t",
        .importOf = [](const QString& name, const QString& module,
                       const QString&) { return goImport(name, u'"' + module + u'"'); },
    };
    return syntax;
}

} // namespace tl::code

#include "core/base/tr.h"
#include "core/code/languages/test_syntax.h"

extern "C" const TSLanguage* tree_sitter_java();

namespace tl::code {
namespace {

std::vector<ImportedName> namesOfJavaImport(const Node& statement)
{
    const QString text = statement.text().simplified();
    return {{text.section(u'.', -1).remove(u';').trimmed(), text}};
}

} // namespace

const TestSyntax& javaTests()
{
    static const TestSyntax syntax{
        .grammarOf = [](const QString&) { return tree_sitter_java(); },
        .names = u"identifier type_identifier",
        .labels = u"field_access.field element_value_pair.key package_declaration.*",
        .declarations = u"variable_declarator.name formal_parameter.name catch_formal_parameter.name resource.name "
                        u"enhanced_for_statement.name lambda_expression.parameters instanceof_expression.name "
                        u"method_declaration.name constructor_declaration.name class_declaration.name "
                        u"interface_declaration.name enum_declaration.name record_declaration.name",
        .assignments = u"assignment_expression.left",
        .patterns = u"inferred_parameters",
        .values = u"variable_declarator.value assignment_expression.right",
        .scopes = u"block class_body lambda_expression method_declaration constructor_declaration for_statement "
                  u"enhanced_for_statement try_with_resources_statement catch_clause",
        .blocks = u"block class_body constructor_body",
        .shortBodies = u"lambda_expression.body",
        .strings = u"string_literal",
        .numbers = u"decimal_integer_literal decimal_floating_point_literal",
        .calls = u"method_invocation object_creation_expression",
        .parameterLists = u"formal_parameters",
        .fixtureLists = u"formal_parameters",
        .decorators = u"annotation marker_annotation",
        .imports = u"import_declaration",
        .namesOfImport = namesOfJavaImport,
        .hooks =
            uR"(^(package\b|(@.*\s+)*@(Before\w*|After\w*|RegisterExtension|Rule|ClassRule|Override|InjectMocks|Mock\w*)\b|(static )?\{|(public |protected )?\p{Lu}\w*\())",
        .assertions = uR"(^(\w+\.)?assert)",
        .blankFile = u"import org.junit.jupiter.api.Test;\n\nclass BlankTest {\n    @Test\n    void blank() {\n        "
                     u"int a;\n    }\n}\n",
        .fileName = u"%2Test.java",
        .failure = u"if (true) throw new UnsupportedOperationException(%1);",
        .nothing = u"null",
        .binding = u"var %1 = ",
        .stepDefinition = u"@%1(%3)\npublic void %2Step() { throw new PendingException(); }",
        .namesClassAfterFile = true,
        .importOf =
            [](const QString& name, const QString& module, const QString&) {
                return ImportedName{name, module.isEmpty() ? QString() : u"import %1.%2;"_s.arg(module, name)};
            },
    };
    return syntax;
}

} // namespace tl::code

#include "core/base/tr.h"
#include "core/code/languages/source_syntax.h"

extern "C" const TSLanguage* tree_sitter_java();

namespace tl::code {
namespace {

/// The compiler refuses code after a plain return.
QStringList javaEarlyReturns(const Node& function)
{
    const Node type = function.field("type");
    QStringList values{u" null"_s};
    if (type.is("void_type"))
        values = {QString()};
    else if (type.is("boolean_type"))
        values = {u" false"_s, u" true"_s};
    else if (type.is("integral_type") || type.is("floating_point_type"))
        values = {u" 0"_s, u" 1"_s};
    std::ranges::for_each(values, [](QString& value) { value = u"if (true) return%1;"_s.arg(value); });
    return type ? values : QStringList();
}

} // namespace

const SourceSyntax& javaSyntax()
{
    static const SourceSyntax syntax{
        .grammars = {{u"java", tree_sitter_java}},
        .functions = u"method_declaration constructor_declaration compact_constructor_declaration lambda_expression",
        .scopes = u"class_declaration interface_declaration enum_declaration record_declaration",
        .describers = {u"toString toString valueOf hasToString"},
        .mutations = {.statements =
                          u"expression_statement return_statement throw_statement break_statement continue_statement",
                      .blocks = u"block constructor_body switch_block_statement_group",
                      .numbers = u"decimal_integer_literal decimal_floating_point_literal",
                      .calls = u"method_invocation object_creation_expression",
                      .members = u"field_access",
                      .bindings = u"formal_parameter.name variable_declarator.name enhanced_for_statement.name",
                      .earlyReturns = javaEarlyReturns,
                      .failure = u"if (true) throw new Error();"},
    };
    return syntax;
}

} // namespace tl::code

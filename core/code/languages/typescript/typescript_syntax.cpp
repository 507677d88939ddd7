#include "core/base/tr.h"
#include "core/code/languages/source_syntax.h"

extern "C" const TSLanguage* tree_sitter_typescript();
extern "C" const TSLanguage* tree_sitter_tsx();

namespace tl::code {
namespace {

/// A function with no name of its own is called after the variable or the property that it is given to.
QString typeScriptNameOf(const Node& node, const Node& parent)
{
    if (const Node own = node.field("name"))
        return own.text();
    if (parent.is("export_statement"))
        return u"default"_s;
    if (parent.is("assignment_expression"))
        return parent.field("left").text().replace(u".prototype."_s, u"."_s);
    if (parent.field("value") && parent.field("value") == node)
        return (parent.is("pair") ? parent.field("key") : parent.field("name")).text();
    return {};
}

QStringList typeScriptEarlyReturns(const Node& function)
{
    return holdsNode(function, u"return_statement") ? QStringList{u"return undefined;"_s, u"return true;"_s}
                                                    : QStringList{u"return;"_s};
}

} // namespace

const SourceSyntax& typeScriptSyntax()
{
    static const SourceSyntax syntax{
        // The TSX grammar reads JavaScript too, with or without JSX.
        .grammars = {{u"ts mts cts", tree_sitter_typescript}, {u"tsx js jsx mjs cjs", tree_sitter_tsx}},
        .functions = u"function_declaration function_expression generator_function generator_function_declaration "
                     u"arrow_function method_definition",
        .scopes = u"class_declaration abstract_class_declaration class",
        .nameOf = typeScriptNameOf,
        .describers = {u"toString toString String ${", u"toJSON toJSON stringify", u"inspect inspect"},
        .mutations = {.statements =
                          u"expression_statement return_statement throw_statement break_statement continue_statement",
                      .blocks = u"statement_block switch_case switch_default",
                      .numbers = u"number",
                      .calls = u"call_expression new_expression",
                      .members = u"member_expression",
                      .bindings = u"required_parameter.pattern optional_parameter.pattern variable_declarator.name "
                                  u"for_in_statement.left",
                      .earlyReturns = typeScriptEarlyReturns,
                      .failure = u"throw new Error('changed');"},
    };
    return syntax;
}

} // namespace tl::code

#include "core/base/tr.h"
#include "core/code/languages/source_syntax.h"

extern "C" const TSLanguage* tree_sitter_cpp();

namespace tl::code {
namespace {

/// A function's name lies at the bottom of its declarators, below the pointers and references of its return type.
QString cppNameOf(const Node& node, const Node&)
{
    if (!node.is("function_definition"))
        return node.field("name").text();
    Node declarator = node.field("declarator");
    while (declarator.type().ends_with("_declarator"))
        declarator = declarator.field("declarator") ? declarator.field("declarator") : declarator.first();
    return declarator.text().simplified();
}

QStringList cppEarlyReturns(const Node& function)
{
    const Node type = function.field("type");
    if (!type)
        return {};
    if (function.field("declarator").is("pointer_declarator"))
        return {u"return 0;"_s};
    if (type.text() == u"void")
        return {u"return;"_s};
    const bool isNumber = type.is("primitive_type") || type.is("sized_type_specifier");
    return isNumber ? QStringList{u"return 0;"_s, u"return 1;"_s} : QStringList{u"return {};"_s};
}

} // namespace

const SourceSyntax& cppSyntax()
{
    static const SourceSyntax syntax{
        .grammars = {{u"c cc cpp cxx c++ h hh hpp hxx inl ipp tpp", tree_sitter_cpp}},
        .functions = u"function_definition lambda_expression",
        .scopes = u"class_specifier struct_specifier",
        .scopeSeparator = u"::",
        .nameOf = cppNameOf,
        .describers = {u"PrintTo PrintTo", u"operator<< stream"},
        .mutations = {.statements = u"expression_statement return_statement throw_statement break_statement "
                                    u"continue_statement goto_statement",
                      .blocks = u"compound_statement case_statement",
                      // C has no true and false before C23.
                      .truth = u"1",
                      .falsehood = u"0",
                      .nothing = u"0",
                      .numbers = u"number_literal",
                      .calls = u"call_expression",
                      .members = u"field_expression",
                      .bindings =
                          u"parameter_declaration.declarator init_declarator.declarator for_range_loop.declarator",
                      .earlyReturns = cppEarlyReturns,
                      .failure = u"__builtin_trap();"},
    };
    return syntax;
}

} // namespace tl::code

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
    };
    return syntax;
}

} // namespace tl::code

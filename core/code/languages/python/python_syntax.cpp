#include "core/code/languages/source_syntax.h"

extern "C" const TSLanguage* tree_sitter_python();

namespace tl::code {
namespace {

QString pythonNameOf(const Node& node, const Node& parent)
{
    return node.is("lambda") ? parent.field("left").text() : node.field("name").text();
}

} // namespace

const SourceSyntax& pythonSyntax()
{
    static const SourceSyntax syntax{
        .grammars = {{u"py", tree_sitter_python}},
        .functions = u"function_definition lambda",
        .scopes = u"class_definition",
        .nameOf = pythonNameOf,
        .describers = {u"__repr__ repr !r %r"},
    };
    return syntax;
}

} // namespace tl::code

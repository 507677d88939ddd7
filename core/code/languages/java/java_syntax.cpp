#include "core/code/languages/source_syntax.h"

extern "C" const TSLanguage* tree_sitter_java();

namespace tl::code {

const SourceSyntax& javaSyntax()
{
    static const SourceSyntax syntax{
        .grammars = {{u"java", tree_sitter_java}},
        .functions = u"method_declaration constructor_declaration compact_constructor_declaration lambda_expression",
        .scopes = u"class_declaration interface_declaration enum_declaration record_declaration",
        .describers = {u"toString toString valueOf hasToString"},
    };
    return syntax;
}

} // namespace tl::code

#include "core/code/languages/source_syntax.h"

extern "C" const TSLanguage* tree_sitter_go();

namespace tl::code {
namespace {

QString goNameOf(const Node& node, const Node&)
{
    QString receiver = node.field("receiver").first().field("type").text().remove(u'*').section(u'[', 0, 0);
    return (receiver.isEmpty() ? receiver : receiver + u'.') + node.field("name").text();
}

} // namespace

const SourceSyntax& goSyntax()
{
    static const SourceSyntax syntax{
        .grammars = {{u"go", tree_sitter_go}},
        .functions = u"function_declaration method_declaration func_literal",
        .nameOf = goNameOf,
        .describers = {u"String String Sprint", u"GoString GoString Sprint"},
    };
    return syntax;
}

} // namespace tl::code

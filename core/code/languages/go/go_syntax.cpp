#include "core/base/tr.h"
#include "core/code/languages/source_syntax.h"

extern "C" const TSLanguage* tree_sitter_go();

namespace tl::code {
namespace {

QString goNameOf(const Node& node, const Node&)
{
    QString receiver = node.field("receiver").first().field("type").text().remove(u'*').section(u'[', 0, 0);
    return (receiver.isEmpty() ? receiver : receiver + u'.') + node.field("name").text();
}

QStringList goEarlyReturns(const Node& function)
{
    const Node result = function.field("result");
    if (result.text() == u"bool")
        return {u"return false;"_s, u"return true;"_s};
    if (result.text() == u"int")
        return {u"return 0;"_s, u"return 1;"_s};
    QStringList zeros;
    if (result.is("parameter_list") && !result.first().field("name")) {
        for (const Node& part : result.children())
            zeros << part.text();
    } else if (result && !result.is("parameter_list")) {
        zeros << result.text();
    }
    std::ranges::for_each(
        zeros, [](QString& type) { type = type == u"error" ? u"nil"_s : u"*new(%1)"_s.arg(type.simplified()); });
    return {(u"return "_s + zeros.join(u", "_s)).trimmed() + u';'};
}

} // namespace

const SourceSyntax& goSyntax()
{
    static const SourceSyntax syntax{
        .grammars = {{u"go", tree_sitter_go}},
        .functions = u"function_declaration method_declaration func_literal",
        .nameOf = goNameOf,
        .describers = {u"String String Sprint", u"GoString GoString Sprint"},
        .mutations = {.statements =
                          u"expression_statement assignment_statement inc_statement dec_statement return_statement "
                          u"break_statement continue_statement defer_statement send_statement",
                      .emptyStatement = u"",
                      .blocks = u"block statement_list expression_case default_case type_case communication_case",
                      .nothing = u"nil",
                      .numbers = u"int_literal float_literal",
                      .calls = u"call_expression",
                      .members = u"selector_expression",
                      .bindings = u"parameter_declaration short_var_declaration.left var_spec.name range_clause.left",
                      .earlyReturns = goEarlyReturns,
                      .failure = u"panic(0);"},
    };
    return syntax;
}

} // namespace tl::code

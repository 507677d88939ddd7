#include "core/base/tr.h"
#include "core/code/languages/source_syntax.h"

extern "C" const TSLanguage* tree_sitter_python();

namespace tl::code {
namespace {

QString pythonNameOf(const Node& node, const Node& parent)
{
    return node.is("lambda") ? parent.field("left").text() : node.field("name").text();
}

Node pythonConditionOf(const Node& node)
{
    if (node.is("conditional_expression") && node.children().size() == 3)
        return node.children()[1];
    return node.is("if_clause") ? node.first() : node.field("condition");
}

QStringList pythonEarlyReturns(const Node& function)
{
    if (function.is("lambda"))
        return {};
    if (holdsNode(function, u"yield"))
        return {u"return; yield"_s};
    return holdsNode(function, u"return_statement") ? QStringList{u"return None"_s, u"return True"_s}
                                                    : QStringList{u"return"_s};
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
        .mutations = {.statements = u"expression_statement return_statement raise_statement break_statement "
                                    u"continue_statement delete_statement assert_statement",
                      .emptyStatement = u"pass",
                      .blocks = u"block",
                      .conditionOf = pythonConditionOf,
                      .truth = u"True",
                      .falsehood = u"False",
                      .negation = u"not (%1)",
                      .nothing = u"None",
                      .numbers = u"integer float",
                      .calls = u"call",
                      .members = u"attribute",
                      .bindings = u"parameters lambda_parameters assignment.left for_statement.left for_in_clause.left "
                                  u"as_pattern_target",
                      .earlyReturns = pythonEarlyReturns,
                      .failure = u"raise BaseException('changed')",
                      .hasBraces = false},
    };
    return syntax;
}

} // namespace tl::code

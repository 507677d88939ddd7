#include "core/base/tr.h"
#include "core/code/languages/test_syntax.h"

extern "C" const TSLanguage* tree_sitter_ruby();

namespace tl::code {

const TestSyntax& rubyTests()
{
    static const TestSyntax syntax{
        .grammarOf = [](const QString&) { return tree_sitter_ruby(); },
        .names = u"identifier constant instance_variable",
        .labels = u"scope_resolution.name",
        .declarations = u"assignment.left method.name class.name module.name block_parameters.* method_parameters.*",
        .patterns = u"left_assignment_list",
        .values = u"assignment.right",
        .scopes = u"method class module do_block block",
        .blocks = u"body_statement block_body",
        .strings = u"string",
        .numbers = u"integer float",
        .calls = u"call",
        .keywordArguments = u"pair",
        .hooks = uR"(^(require(_relative)?|include|before|after|around|let!?|subject|def (setup|teardown))\b)",
        .assertions = uR"(^(assert|refute|expect))",
        .blankFile =
            u"require \"minitest/autorun\"\n\nclass BlankTest < Minitest::Test\n  def test_blank\n    a\n  end\nend\n",
        .fileName = u"%1_test.rb",
        .failure = u"raise NotImplementedError, %1",
        .nothing = u"nil",
        .binding = u"%1 = ",
        .stepDefinition = u"%1(%3) { pending \"%2\" }",
        .escaped = u"#",
        .importOf =
            [](const QString& name, const QString&, const QString& relative) {
                return ImportedName{name, u"require_relative \"%1\""_s.arg(relative.section(u'.', 0, -2))};
            },
    };
    return syntax;
}

} // namespace tl::code

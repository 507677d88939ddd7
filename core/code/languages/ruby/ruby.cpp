#include "core/code/languages/ruby/ruby.h"

#include "core/code/languages/test_syntax.h"
#include "core/code/word_set.h"
#include "core/text/identifiers.h"

namespace tl::code {

namespace {

bool isRubyBuiltin(QStringView name)
{
    static const WordSet names(
        u"Array Class Date Dir ENV File FileUtils Float Hash Integer JSON Kernel Math Pathname Proc Process "
        u"Regexp Set String Struct Thread Time Timeout YAML allow attr_accessor attr_reader attr_writer be "
        u"be_a be_between be_empty be_false be_falsey be_nil be_true be_truthy be_within block_given? change "
        u"contain_exactly described_class double eq eql equal extend format have_attributes have_key include "
        u"is_expected lambda loop match p pp print proc puts raise raise_error rand receive require "
        u"require_relative sleep sprintf subject super warn");
    return names.contains(name);
}

/// RSpec's own expect takes a value and no block, so it is not taken for a step.
std::optional<StepRole> roleOfRubyBlock(QStringView name)
{
    if (name == u"operate")
        return StepRole::Action;
    return name == u"expect" ? std::optional(StepRole::Check) : std::nullopt;
}

QString instanceVariableFor(const QString& className)
{
    return u'@' + splitIdentifier(className).join(u'_').toLower();
}

} // namespace

const Language& rubyLanguage()
{
    static const Language profile{
        .name = u"ruby",
        .formats = {{u".rb", u"Ruby", readRuby}},
        .builtins = {.isName = isRubyBuiltin,
                     .commonMethods = u"all? any? chomp each each_with_index empty? gsub include? inspect "
                                      u"key? nil? not_to reject should_not "
                                      u"times to_a to_f to_h to_i to_not to_s to_sym"},
        .names = {.visibility = Visibility::Program,
                  .hasImplicitReceiver = true,
                  .isExternalClass = [](const QString& name) { return !name.isEmpty() && name.front().isUpper(); }},
        .tests = {.anyMarkerShowsTests = true, .roleOfBlock = roleOfRubyBlock, .unreportedFileName = uR"(\.rb)"},
        // Ruby tests are often handed around as single files, without their library.
        .library = {.fallbacks = Fallbacks::IfFileLacksLibrary,
                    .isBuilder = isNoPageObject,
                    .constructor = u"initialize"},
        .calls = {.keywordArgument = u"%1: %2",
                  .instanceName = instanceVariableFor,
                  .reservedWords = u"alias and begin break case class def do else elsif end ensure false for if in "
                                   u"module next nil not or redo rescue retry return self super then true undef "
                                   u"unless until when while yield",
                  .nameEndings = u"?!"},
        .testSyntax = &rubyTests(),
    };
    return profile;
}

} // namespace tl::code

#include "core/code/languages/language.h"

#include "core/code/languages/gherkin/gherkin.h"
#include "core/code/languages/go/go.h"
#include "core/code/languages/python/python.h"
#include "core/code/languages/robot/robot.h"
#include "core/code/languages/ruby/ruby.h"

namespace tl::code {

std::span<const Language* const> languages()
{
    static const std::array all = {&pythonLanguage(), &rubyLanguage(), &goLanguage(), &robotLanguage(),
                                   &gherkinLanguage()};
    return all;
}

const Language& languageNamed(QStringView name)
{
    const auto found = std::ranges::find(languages(), name, &Language::name);
    return name.isEmpty() || found == languages().end() ? *languages().front() : **found;
}

} // namespace tl::code

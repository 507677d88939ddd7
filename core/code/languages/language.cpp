#include "core/code/languages/language.h"

#include "core/base/tr.h"
#include "core/code/languages/gherkin/gherkin.h"
#include "core/code/languages/go/go.h"
#include "core/code/languages/java/java.h"
#include "core/code/languages/python/python.h"
#include "core/code/languages/robot/robot.h"
#include "core/code/languages/ruby/ruby.h"
#include "core/code/languages/typescript/typescript.h"

#include <QRegularExpression>

namespace tl::code {

bool isNoPageObject(const QString& className)
{
    static const QRegularExpression pageObject(u"(Page|Screen|View|Dialog|Modal|Form|Panel|Tab|Steps|Flow|UI)$"_s);
    return !className.contains(pageObject);
}

QString lowerCamelCase(const QString& className)
{
    return className.left(1).toLower() + className.mid(1);
}

std::span<const Language* const> languages()
{
    static const std::array all = {&pythonLanguage(),  &rubyLanguage(), &goLanguage(),        &robotLanguage(),
                                   &gherkinLanguage(), &javaLanguage(), &typeScriptLanguage()};
    return all;
}

const Language& languageNamed(QStringView name)
{
    const auto found = std::ranges::find(languages(), name, &Language::name);
    return name.isEmpty() || found == languages().end() ? *languages().front() : **found;
}

} // namespace tl::code

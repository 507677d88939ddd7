#include "core/code/languages/typescript/typescript.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/test_syntax.h"
#include "core/code/link/program.h"
#include "core/code/word_set.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

bool isScriptBuiltin(QStringView expression)
{
    static const WordSet names(
        u"Array BigInt Boolean Buffer Cypress Date Intl JSON Map Math Number Object Promise Reflect RegExp Set String "
        u"Symbol URL URLSearchParams assert clearInterval clearTimeout console decodeURIComponent document done "
        u"encodeURI encodeURIComponent expect isNaN jest parseFloat parseInt process reject require resolve "
        u"setInterval "
        u"setTimeout sinon structuredClone test use vi window");
    const QStringView name = firstName(expression);
    return names.contains(name) || name.endsWith(u"Error") || expression == u"super";
}

bool isStandardScriptModule(QStringView path)
{
    static const QRegularExpression modules(
        uR"(^(node:|@(jest|cucumber|vitest|faker-js)/|@playwright/test/(test|expect)|)"
        uR"((allure[\w-]*|assert|chai|child_process|crypto|events|fs|lodash|mocha|os|path|sinon|stream|url|util|uuid|vitest)\b))"_s);
    return path.toString().contains(modules);
}

/// What Playwright, Cypress, WebdriverIO and CodeceptJS hand to every test.
bool isDriverObject(const QString& name)
{
    static const WordSet names(u"$ $$ I browser context cy page request");
    return names.contains(name);
}

/// A name of several words is the team's own. A single word, such as "click", may be any library's.
bool isOneWord(QStringView method)
{
    static const WordSet drivers(u"getAttribute getByRole getByTestId getByText getText getValue innerText isChecked "
                                 u"isDisplayed isEnabled isHidden isVisible selectOption setValue textContent waitFor");
    return std::ranges::none_of(method, [](QChar letter) { return letter.isUpper(); }) || drivers.contains(method);
}

} // namespace

const Language& typeScriptLanguage()
{
    static const Language profile{
        .name = u"typescript",
        .formats = {{u".ts", u"TypeScript", readTypeScript},
                    {u".mts", u"TypeScript", readTypeScript},
                    {u".cts", u"TypeScript", readTypeScript},
                    {u".tsx", u"TypeScript", readTsx},
                    {u".js", u"JavaScript", readTsx},
                    {u".jsx", u"JavaScript", readTsx},
                    {u".mjs", u"JavaScript", readTsx},
                    {u".cjs", u"JavaScript", readTsx},
                    {u".json", u"tsconfig", readTsconfig,
                     uR"re("compilerOptions"\s*:|"extends"\s*:[\s[]*"[^"]*tsconfig)re"}},
        .builtins = {.isName = isScriptBuiltin,
                     .isModule = isStandardScriptModule,
                     .commonMethods = u"at bind call catch concat endsWith entries every filter finally findIndex "
                                      u"flatMap forEach has includes indexOf mockImplementation mockResolvedValue "
                                      u"mockReturnValue padStart reduce replaceAll set shift slice some splice "
                                      u"startsWith substring test then toFixed toISOString toLowerCase toString "
                                      u"toUpperCase trim"},
        .names = {.self = u"this",
                  .sharedObjects = u"this world",
                  .globalObject = u"cy",
                  .elementMethods = u"at filter find",
                  .needsEvidence = isOneWord,
                  .hasDefaultExports = true,
                  .injectsFixtures = true,
                  .isExternalClass = isDriverObject,
                  .isImportedByFolder =
                      [](const File& file) {
                          const QStringView path = file.absolutePath;
                          return path.left(path.lastIndexOf(u'.')).endsWith(u"/index");
                      },
                  .findModule = findScriptModule},
        .tests = {.unreportedFileName = uR"(\.[cm]?[jt]sx?)"},
        .library = {.isImportable =
                        [](const File& file) {
                            return !file.module.endsWith(u".d") && !file.module.endsWith(u".config");
                        },
                    .constructor = u"constructor"},
        .calls = {.comment = u"//",
                  .keywordArgument = u"%1: %2",
                  .bracesKeywordArguments = true,
                  .importsFunctionsByName = true,
                  .creation = u"new ",
                  .statementEnd = u";",
                  .instanceName = lowerCamelCase,
                  .reservedWords = u"await break case catch class const continue debugger default do else enum export "
                                   u"extends false finally for function if import in instanceof let new null return "
                                   u"super switch this throw true try typeof var void while with yield"},
        .testSyntax = &typeScriptTests(),
    };
    return profile;
}

} // namespace tl::code

#include "core/code/languages/java/java.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/test_syntax.h"
#include "core/code/link/program.h"
#include "core/code/word_set.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

/// The classes that need no import or usually come by a wildcard, and the matchers that usually do.
bool isJavaBuiltin(QStringView expression)
{
    static const WordSet names(
        u"ArrayList Arrays Assert Assertions Assumptions BigDecimal Boolean Byte Character Class Collections "
        u"Collectors "
        u"Date Double Duration Enum File Files Float HashMap HashSet Instant Integer LinkedHashMap LinkedList List "
        u"LocalDate LocalDateTime Long Map Math Mockito Number Object Objects Optional Path Paths Random Runnable Set "
        u"Short Stream String StringBuffer StringBuilder System Thread Throwable TimeUnit UUID java allOf any anyInt "
        u"anyLong anyOf anyString containsString doAnswer doNothing doReturn doThrow eq equalTo greaterThan hasItem "
        u"hasSize instanceOf is lessThan mock never not notNullValue nullValue spy super this times");
    const QStringView name = firstName(expression);
    return (names.contains(name) && (name.size() == expression.size() || (name != u"this" && name != u"super"))) ||
           name.endsWith(u"Exception") || name.endsWith(u"Error");
}

bool isStandardJavaPackage(QStringView path)
{
    static const QRegularExpression packages(
        uR"(^(javax?|jakarta|junit|lombok|cucumber|com\.google\.common|io\.(cucumber|qameta)|)"
        uR"(org\.(junit|testng|assertj|hamcrest|mockito|slf4j|awaitility|apache\.(commons|logging|log4j)))\b)"_s);
    return path.toString().contains(packages);
}

const File* findJavaPackage(const Program& program, const QString& package, const File& importer)
{
    return program.modulesEndingWith(package, importer.language()).nearest(importer).file;
}

} // namespace

const Language& javaLanguage()
{
    static const Language profile{
        .name = u"java",
        .formats = {{u".java", u"Java", readJava}},
        .builtins =
            {.isName = isJavaBuiltin,
             .isModule = isStandardJavaPackage,
             .commonMethods =
                 u"addAll anyMatch build collect contains containsKey endsWith entrySet equals "
                 u"filter findFirst flatMap forEach getClass getFirst getKey getLast getMessage getValue hashCode "
                 u"isEmpty isPresent keySet orElse orElseThrow startsWith stream substring "
                 u"thenReturn toList toLowerCase toString toUpperCase trim"},
        .names = {.visibility = Visibility::Package,
                  .hasImplicitReceiver = true,
                  .separatesMethodsFromVariables = true,
                  .self = u"this",
                  .elementMethods = u"filter findAny findFirst get getFirst getLast iterator next orElse orElseThrow "
                                    u"sorted stream toList values",
                  // Types are declared, so a receiver of an unknown class is most likely of a class from outside.
                  .needsEvidence = [](QStringView) { return true; },
                  .isExternalClass = [](const QString& name) { return !name.isEmpty() && name.front().isUpper(); },
                  .findModule = findJavaPackage},
        .tests = {.unreportedFileName = uR"(\.java)"},
        .library = {.constructor = u"new", .isEnumBase = [](const QString& base) { return base == u"Enum"; }},
        .calls = {.comment = u"//",
                  .creation = u"new ",
                  .statementEnd = u";",
                  .instanceName = lowerCamelCase,
                  .reservedWords =
                      u"abstract assert boolean break byte case catch char class const continue default do "
                      u"double else enum extends false final finally float for goto if implements import "
                      u"instanceof int interface long native new null package private protected public "
                      u"return short static super switch synchronized this throw throws transient true try "
                      u"void volatile while"},
        .testSyntax = &javaTests(),
    };
    return profile;
}

} // namespace tl::code

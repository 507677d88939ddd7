#include "core/code/languages/robot/robot.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/link/phrases.h"

#include <QRegularExpression>

namespace tl::code {

namespace {

/// The keywords of the BuiltIn, Collections and String libraries.
bool isRobotBuiltin(QStringView name)
{
    static const QRegularExpression builtIn(
        uR"(^(builtin\.|collections\.|string\.|log(to|many|variables|list|dictionary|$)|should|runkeyword|)"
        u"waituntilkeyword|repeatkeyword|set(test|suite|global|local|task)?variable|convertto|"
        u"create(list|dictionary)$|returnfromkeyword|(exit|continue)forloop|passexecution|skip(if)?$|"
        u"(list|lists|dictionary|dictionaries|length|variable)should|(get|remove)from(list|dictionary)|"
        u"(append|set)to(list|dictionary)|getdictionary|get(length|count|variablevalue|substring|time|regexpmatches)$|"
        u"(split|replace|remove|strip)string|splittolines|fetchfrom|import(library|resource)|"
        u"(fail|sleep|evaluate|catenate|comment|nooperation|fatalerror|settags)$)"_s);
    return looseName(name).contains(builtIn);
}

} // namespace

Parameter withDeclaration(Parameter parameter, const QString& declaration)
{
    static const QRegularExpression parts(uR"(^[^:=]*+(?::\s*([^=}]*))?[^=]*+(?:=\s*(.*))?)"_s);
    const QRegularExpressionMatch match = parts.match(declaration);
    if (declaration.startsWith(u"**") || declaration.startsWith(u'&'))
        parameter.kind = Parameter::Kind::VariadicKeyword;
    else if (declaration.startsWith(u'*') || declaration.startsWith(u'@'))
        parameter.kind = Parameter::Kind::Variadic;
    else
        parameter.kind = Parameter::Kind::PositionalOrKeyword;
    parameter.type = match.captured(1).trimmed();
    if (declaration.contains(u'='))
        parameter.defaultValue = match.captured(2);
    return parameter;
}

const Language& robotLanguage()
{
    static const Language profile{
        .name = u"robot",
        .formats = {{u".robot", u"Robot Framework", readRobot},
                    {u".resource", u"Robot Framework", readRobot},
                    {u".libspec", u"libdoc", readLibdocXml},
                    {u".xml", u"libdoc", readLibdocXml, uR"(<keywordspec\b)"},
                    {u".json", u"libdoc", readLibdocJson,
                     uR"re("docFormat"\s*:|"specversion"\s*:\s*\d|"type"\s*:\s*"(LIBRARY|RESOURCE)")re"}},
        .builtins = {.isName = isRobotBuiltin},
        .names = {.indexPhrases = indexKeywords},
        .tests = {.mayLogSteps = false, .unreportedFileName = uR"(\.robot)"},
        // Robot suites rely on libraries that are installed, and so are never in the project.
        .library = {.fallbacks = Fallbacks::Always, .definesKeywords = true},
        .calls = {.isTabular = true},
    };
    return profile;
}

} // namespace tl::code

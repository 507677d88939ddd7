#pragma once

#include <QString>

/// Each of these gives a regular expression for the phrases that a definition accepts.
namespace tl::code {

/// From the format of behave and pytest-bdd: "{count:d} ports are open".
QString patternOfFormat(const QString& format);

/// From a Cucumber expression: "{int} port(s) is/are open". One that Cucumber refuses gives an invalid pattern.
QString patternOfCucumberExpression(const QString& expression);

/// What such a pattern holds for a parameter type of the suite's own, which is named as in "{colour}". It accepts any
/// text, until linking puts the type's patterns in its place.
QString placeholderOfType(const QString& name);

/// From a regular expression of another language, with its flags i, x and s.
QString patternOfRegex(const QString& source, QStringView flags = {});

/// From a Robot keyword's name, which may embed arguments: "Open ${count} Ports".
QString patternOfKeyword(const QString& name);

} // namespace tl::code

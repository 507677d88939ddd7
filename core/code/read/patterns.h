#pragma once

#include <QString>

/// Each of these gives a regular expression for the phrases that a definition accepts.
namespace tl::code {

/// From the format of behave and pytest-bdd: "{count:d} ports are open".
QString patternOfFormat(const QString& format);

/// From a Cucumber expression: "{int} port(s) is/are open".
QString patternOfCucumberExpression(const QString& expression);

/// From a Robot keyword's name, which may embed arguments: "Open ${count} Ports".
QString patternOfKeyword(const QString& name);

} // namespace tl::code

#pragma once

#include "core/code/code.h"
#include "support/testing.h"

namespace tl::testing {

/// Paths with their texts.
using CodeTexts = std::vector<std::pair<const char*, const char*>>;

CodeSource codeSource(const CodeTexts& files, const QString& folder = u"/suite"_s);
LinkedCode linked(const CodeTexts& files);

/// A line for each step: "text -> function, function".
QString stepsOf(const LinkedCode& code);
/// The functions' names, sorted and separated by commas.
QString namesOf(const LinkedCode& code);
/// "description | parameter: description [values] | …"
QString documentationOf(const LinkedCode& code, const char* function);

/// "line: message" for each warning of reading a file.
QStringList warningsOf(const char* path, const QByteArray& text);

Error refusalOf(const char* path, const QByteArray& text);

} // namespace tl::testing

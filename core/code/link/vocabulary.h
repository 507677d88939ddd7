#pragma once

#include "core/code/summary.h"

/// What we know of the languages and their test frameworks without reading them.
namespace tl::code {

/// Whether an import's path names a part of the language or of a common test framework.
bool isStandardModule(QStringView path, Language language);

/// Whether the language or its test frameworks have a function, a class or a keyword of this name.
bool isBuiltIn(QStringView name, Language language);

/// Whether strings, collections or files have a method of this name, so that the name alone identifies nothing.
bool isCommonMethod(QStringView name);

/// Whether a function logs at the level at which tests tell what they do.
bool isLogLine(QStringView expression);

/// Whether a function only logs, or gives the verdict. `owner` is its class, module or receiver.
bool isPlumbing(QStringView owner, QStringView name);

} // namespace tl::code

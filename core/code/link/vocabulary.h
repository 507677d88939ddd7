#pragma once

#include "core/code/summary.h"

/// Names that mean the same in every language.
namespace tl::code {

/// Whether the language's strings, collections or files have a method of this name.
bool isCommonMethod(QStringView name, const Language& language);

/// Whether a function of this name usually gives the test's verdict. A device's method may have it too.
bool isVerdict(QStringView name);

/// Whether a function logs at the level at which tests tell what they do.
bool isLogLine(QStringView expression);

/// Whether a function only logs, or gives the verdict. `owner` is its class, module or receiver.
bool isPlumbing(QStringView owner, QStringView name);

} // namespace tl::code

#pragma once

#include "core/code/languages/language.h"

namespace tl::code {

const Language& pythonLanguage();

Summary readPython(const QString& text);

} // namespace tl::code

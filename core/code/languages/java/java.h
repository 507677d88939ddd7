#pragma once

#include "core/code/languages/language.h"

namespace tl::code {

const Language& javaLanguage();

Summary readJava(const QString& text);

} // namespace tl::code

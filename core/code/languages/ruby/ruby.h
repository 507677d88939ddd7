#pragma once

#include "core/code/languages/language.h"

namespace tl::code {

const Language& rubyLanguage();

Summary readRuby(const QString& text);

} // namespace tl::code

#pragma once

#include "core/code/languages/language.h"

namespace tl::code {

const Language& gherkinLanguage();

Summary readGherkin(const QString& text);

} // namespace tl::code

#pragma once

#include "core/code/languages/language.h"

namespace tl::code {

const Language& goLanguage();

Summary readGo(const QString& text);

} // namespace tl::code

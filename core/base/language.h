#pragma once

#include <QLocale>

namespace tl {

/// From now on Tr::tr(), and Qt's own dialogs, answer in the locale's language, or in English if we lack it.
void useLanguage(const QLocale& locale);

} // namespace tl

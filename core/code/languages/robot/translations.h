#pragma once

#include "core/code/read/bdd.h"

/// Robot Framework's section headers, settings and step prefixes exist in many languages.
namespace tl::code {

/// The English word for a header or a setting, as looseName() writes it. Teams can choose their language outside the
/// files, so the words of all count. One word can be a header in one language and a setting in another.
QString robotHeader(QStringView written);
QString robotSetting(QStringView written);

/// The code of a language that is given by its code or its name, or by one of its headers; empty if there is none.
QString robotLanguageCode(QStringView written);

/// The Given, When and Then of English, Chinese and these languages. A space always follows them.
const BddKeywords& robotPrefixes(const std::vector<QString>& codes);

} // namespace tl::code

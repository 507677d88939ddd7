#pragma once

#include <QString>

/// The English and Chinese verbs that say that something is checked, such as "verify".
namespace tl {

/// Whether a sentence begins with one.
bool opensWithCheckingVerb(const QString& sentence);

/// Whether an English sentence has none, and says how things are, as "The total is 5" does.
bool statesResult(const QString& sentence);

/// Whether a function's name has one, or the word "should".
bool hasCheckingVerb(QStringView name);

} // namespace tl

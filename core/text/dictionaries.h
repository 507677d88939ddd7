#pragma once

#include "core/base/error.h"
#include "core/text/tokens.h"

/// The dictionaries that come from other packages: WordNet for English, and jieba's for Chinese.
namespace tl {

/// Changes when a dictionary is installed, removed or replaced by one of another size.
QByteArray dictionaryFingerprint();

/// A warning for each dictionary that is missing although these tokens are in its language.
Warnings missingDictionaries(Tokens tokens);

} // namespace tl

#pragma once

#include <QString>

namespace tl {

/// The spelling by which a decision is stored: NFKC, case-folded, with single spaces and none at the ends.
QString foldKey(QStringView text);

/// The Snowball stem of a folded English word: "configuration" and "configured" give "configur".
QString stem(QStringView word);

/// A folded English word less its inflection, in American spelling: "neighbours" gives "neighbor".
QString lemma(const QString& word);

bool isHan(char32_t character);
bool hasHan(QStringView text);

} // namespace tl

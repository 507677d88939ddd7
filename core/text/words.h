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
/// Whether it takes two columns, as Chinese characters and their punctuation do.
bool isWide(char32_t character);

/// With letters for ligatures, and ordinary characters for the radicals that look like them, as PDFs have both.
QString withOrdinaryCharacters(const QString& text);

/// The simplified form of a traditional Chinese character; any other is returned as it is.
char16_t simplifiedChinese(char16_t character);
QString simplifiedChinese(QString text);

} // namespace tl

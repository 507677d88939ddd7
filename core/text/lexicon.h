#pragma once

#include "core/text/tokens.h"

#include <QHash>
#include <QStringList>

#include <vector>

namespace tl {

/// The lines of one of the built-in word lists, less its comments, each split at `separator`.
std::vector<QStringList> readLexicon(const QString& name, QChar separator = u' ');

/// Terms that mean the same, each with its key.
using GlossaryGroup = std::vector<std::pair<QString, TermKey>>;

/// The built-in groups of English and Chinese testing words.
const std::vector<GlossaryGroup>& builtInGlossary();

/// Changes whenever one of the word lists does.
QByteArray lexiconFingerprint();

/// A list whose lines name a class and then its words, as a bit set for each word: bit n stands for classes[n].
QHash<QString, quint32> readWordClasses(const QString& name, const QStringList& classes);

} // namespace tl

#pragma once

#include "core/corpus/corpus_file.h"

namespace tl::testing {

/// Writes a file and reads it, as a named one or as one met in a folder.
FileContent readAs(const QString& name, const QByteArray& bytes, const SourceSettings& settings = {},
                   bool named = true);

/// The bytes of a zip file with these members.
QByteArray zipped(const QMap<QByteArray, QByteArray>& members);

} // namespace tl::testing

#pragma once

#include "core/corpus/corpus_file.h"

namespace tl::testing {

/// Writes a file and reads it, as a named one or as one met in a folder.
FileContent readAs(const QString& name, const QByteArray& bytes, const SourceSettings& settings = {},
                   bool named = true);

} // namespace tl::testing

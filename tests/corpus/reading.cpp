#include "corpus/reading.h"

#include "support/testing.h"

namespace tl::testing {

FileContent readAs(const QString& name, const QByteArray& bytes, const SourceSettings& settings, bool named)
{
    const Scratch files;
    return readCorpusFile(CorpusFile::peek(files.write(name, bytes), name, settings, named));
}

} // namespace tl::testing

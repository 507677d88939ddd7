#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/corpus/documents/documents.h"

#include <QRegularExpression>

namespace tl {

bool isConllu(const CorpusFile& file)
{
    static const QRegularExpression firstWord(uR"(\A(?:#.*\n|\n)*+1(-\d+)?(\t[^\t\n]+){9}\n)"_s);
    return file.hasSuffix({"conllu"}) ||
           ((file.named || file.hasSuffix({"txt", "conll"})) && file.text.contains(firstWord));
}

FileContent readConllu(const CorpusFile& file)
{
    FileContent content{SourceKind::Docs};
    content.corpus.parses.push_back({file.name, readText(file.path, file.settings.encoding)});
    return content;
}

} // namespace tl

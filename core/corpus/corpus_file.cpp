#include "core/corpus/corpus_file.h"

#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/corpus/documents/documents.h"
#include "core/corpus/records/json_records.h"
#include "core/corpus/records/tables.h"

#include <QFileInfo>

#include <array>

namespace tl {

namespace {

struct CorpusFormat {
    bool givesRecords;
    bool (*accepts)(const CorpusFile&);
    FileContent (*read)(const CorpusFile&);
};

template <QString (*proseOf)(const CorpusFile&)>
FileContent readDocument(const CorpusFile& file)
{
    FileContent content{SourceKind::Docs};
    const QString prose = withoutUnseenCharacters(proseOf(file)).trimmed();
    if (!prose.isEmpty())
        content.corpus.documents.push_back({file.name, prose});
    else if (file.named)
        content.warnings.emplace_back(Tr::tr("The document holds no prose."), file.path);
    return content;
}

/// The first that accepts a file reads it.
constexpr std::array formats{
    CorpusFormat{false, isPdf, readDocument<pdfProse>},
    CorpusFormat{false, isDocx, readDocument<docxProse>},
    CorpusFormat{true, isJsonRecords, readJsonRecords},
    CorpusFormat{true, isTableFile, readTableRecords},
    CorpusFormat{false, isConllu, readConllu},
    CorpusFormat{false, isMarkdown, readDocument<markdownProse>},
    CorpusFormat{false, isHtml, readDocument<htmlProse>},
    CorpusFormat{false, isRst, readDocument<rstProse>},
    CorpusFormat{false, isPlainText, readDocument<plainProse>},
};

bool isWanted(const CorpusFormat& format, SourceKind kind)
{
    return kind == SourceKind::Unknown || (format.givesRecords ? isRecordKind(kind) : kind == SourceKind::Docs);
}

const CorpusFormat* corpusFormatOf(const CorpusFile& file)
{
    const auto* found = std::ranges::find_if(formats, [&](const CorpusFormat& format) {
        return isWanted(format, file.settings.kind) && format.accepts(file);
    });
    return found == formats.end() ? nullptr : found;
}

void refuseIfMeantForUs(const CorpusFile& file)
{
    if (file.hasSuffix({"doc", "xls", "odt", "ods", "rtf"}) &&
        (file.named || file.settings.kind == SourceKind::Unknown))
        throw Error(Tr::tr("This format cannot be read. Save the file as DOCX or XLSX."), file.path);
    if (!file.named)
        return;
    if (file.settings.kind != SourceKind::Unknown)
        throw Error(Tr::tr("The file cannot be read as “%1”.").arg(sourceKindName(file.settings.kind)), file.path);
    if (file.isBinary())
        throw Error(Tr::tr("This is a binary file of no known kind. If it is text, name its encoding (--encoding)."),
                    file.path);
    throw Error(Tr::tr("The file is of no known kind. Say what it is (--as)."), file.path);
}

} // namespace

CorpusFile CorpusFile::peek(const QString& path, const QString& name, const SourceSettings& settings, bool named,
                            const Progress& progress)
{
    const QString suffix = QFileInfo(path.endsWith(".gz", Qt::CaseInsensitive) ? path.chopped(3) : path).suffix();
    const QByteArray start = peekBytes(path);
    return {path, name, settings, named, progress, suffix.toLower(), start, decodeStart(start, settings.encoding)};
}

void reportNowAndThen(const CorpusFile& file, qint64 done, qint64 total)
{
    constexpr qint64 interval = 256;
    if (done % interval == 0)
        file.progress.report(Tr::tr("Reading %1").arg(file.name), done, total);
    else
        file.progress.check();
}

bool isCorpusFile(const CorpusFile& file)
{
    return corpusFormatOf(file) != nullptr;
}

FileContent readCorpusFile(const CorpusFile& file)
{
    if (const CorpusFormat* format = corpusFormatOf(file))
        return format->read(file);

    refuseIfMeantForUs(file);
    return {};
}

} // namespace tl

#include "core/importing/source_preview.h"

#include "core/base/archive.h"
#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/corpus/documents/documents.h"
#include "core/corpus/records/xlsx.h"
#include "core/coverage/read.h"
#include "core/importing/sources.h"

#include <QFileInfo>

#include <span>

namespace tl {

namespace {

constexpr std::size_t shownRows = 200;
constexpr qsizetype shownCharacters = 8000;

/// A project may be open in this process, and must then be read only through SQLite.
bool isPlainFile(const QString& path)
{
    return QFileInfo(path).isFile() && !path.endsWith(".testloom");
}

/// A text table is shown even if it does not decode, so that the user sees what each encoding makes of it.
void showTable(const CorpusFile& file, SourcePreview& preview)
{
    Table shown = isXlsx(file) ? Table() : peekCsv(file.text.toUtf8(), file.path);
    for (Table& sheet : isXlsx(file) ? readTables(file) : std::vector<Table>()) {
        preview.sheets.append(sheet.sheet);
        if (shown.rows.empty() || sheet.sheet == file.settings.sheet)
            shown = std::move(sheet);
    }
    if (shown.rows.empty())
        return;
    preview.mapping = mapTable(shown, file.settings);
    const auto rows = std::span(shown.rows).subspan(preview.mapping.header.row);
    std::ranges::copy(rows.first(std::min(rows.size(), shownRows)), std::back_inserter(preview.rows));
}

void fill(const CorpusFile& file, SourcePreview& preview)
{
    if (isTableFile(file))
        showTable(file, preview);
    else if (!isZip(file.start) && !isPdf(file))
        preview.text = file.text.left(shownCharacters);
    if (isCodeFile(file.path, file.text.toUtf8()))
        return;
    const Corpus corpus = readCorpusFile(file).corpus;
    if (!corpus.documents.empty())
        preview.text = corpus.documents.front().text.left(shownCharacters);
    const auto count = [](const auto& items) { return static_cast<int>(items.size()); };
    preview.outcome = describeCounts(
        {1, count(corpus.documents), count(corpus.functions), count(corpus.steps), count(corpus.glossary)});
}

} // namespace

SourcePreview previewSource(const QString& path, const SourceSettings& settings, const Progress& progress)
{
    SourcePreview preview;
    try {
        if (isPlainFile(path))
            fill(CorpusFile::peek(path, QFileInfo(path).fileName(), settings, true, progress), preview);
    } catch (const Error& error) {
        preview.problem = error.line() > 0 ? Tr::tr("Line %1: %2").arg(QString::number(error.line()), error.message())
                                           : error.message();
    }
    return preview;
}

bool deservesPreview(const QString& path)
{
    if (!isPlainFile(path) || runFileKind(path) != RunFileKind::None)
        return false;
    const CorpusFile file = CorpusFile::peek(path, {}, {}, true);
    return isTableFile(file) || (!file.isBinary() && !isPdf(file) && file.text.contains(QChar::ReplacementCharacter));
}

} // namespace tl

#include "core/importing/source_preview.h"

#include "core/base/archive.h"
#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/corpus/cases/case_xml.h"
#include "core/corpus/documents/documents.h"
#include "core/corpus/records/json_records.h"
#include "core/corpus/records/xlsx.h"
#include "core/corpus/tidy.h"
#include "core/coverage/read.h"
#include "core/importing/sources.h"

#include <QFileInfo>

#include <span>

namespace tl {

namespace {

constexpr std::size_t shownRows = 200;
constexpr std::size_t shownCases = 100;
constexpr qsizetype shownCharacters = 8000;

/// A project may be open in this process, and must then be read only through SQLite.
bool isPlainFile(const QString& path)
{
    return QFileInfo(path).isFile() && !path.endsWith(".testloom");
}

void showTable(const Table& table, const SourceSettings& settings, SourcePreview& preview)
{
    // The rows are shown even if the settings do not fit them, so that the user can mend those.
    const auto showFrom = [&](std::size_t header) {
        const auto rows = std::span(table.rows).subspan(header);
        preview.rows.assign(rows.begin(), rows.begin() + std::min(rows.size(), shownRows));
    };
    preview.sheet = table.sheet;
    showFrom(likelyHeaderRow(table));
    preview.mapping = mapTable(table, settings);
    showFrom(preview.mapping.headerRow);
}

FileContent previewTables(const CorpusFile& file, SourcePreview& preview)
{
    // A text table is shown even if it does not decode, so that the user sees what each encoding makes of it.
    if (const Table start = isXlsx(file) || isCaseXml(file) ? Table() : peekCsv(file.text.toUtf8(), file.path);
        !start.rows.empty())
        showTable(start, file.settings, preview);
    std::vector<Table> tables = readTables(file);
    if (isXlsx(file))
        std::ranges::transform(tables, std::back_inserter(preview.sheets), &Table::sheet);
    const auto shown = std::ranges::find_if(tables, [&](const Table& table) {
        return file.settings.sheet.isEmpty() ? mapTable(table, file.settings).isComplete
                                             : table.sheet.compare(file.settings.sheet, Qt::CaseInsensitive) == 0;
    });
    if (!tables.empty() && !isCaseXml(file))
        showTable(shown == tables.end() ? tables.front() : *shown, file.settings, preview);
    preview.lacksRole = !preview.rows.empty() && !preview.mapping.isComplete;
    FileContent content = recordsOfTables(std::move(tables), file);
    preview.lacksRole = false;
    return content;
}

QString placed(const Error& error)
{
    return error.line() > 0 ? Tr::tr("Line %1: %2").arg(QString::number(error.line()), error.message())
                            : error.message();
}

void fill(const CorpusFile& file, SourcePreview& preview)
{
    const bool isTable =
        isTableFile(file) && (file.settings.kind == SourceKind::Unknown || isRecordKind(file.settings.kind));
    if (!isZip(file.start) && !isPdf(file))
        preview.text = file.text.left(shownCharacters);
    if (isCodeFile(file.path, file.text.toUtf8()))
        return;
    FileContent content = isTable && !isJsonRecords(file) ? previewTables(file, preview) : readCorpusFile(file);
    Corpus& corpus = content.corpus;
    if (!corpus.documents.empty())
        preview.text = corpus.documents.front().text.left(shownCharacters);
    std::ranges::transform(content.warnings, std::back_inserter(preview.warnings), placed);
    groupByCase(corpus.steps);
    preview.cases = casesOf(corpus.steps);
    const auto count = [](const auto& items) { return static_cast<int>(items.size()); };
    preview.outcome = describeCounts(
        {1, count(corpus.documents), count(corpus.functions), count(corpus.steps), count(corpus.glossary)});
    if (!preview.cases.empty())
        preview.outcome =
            Tr::tr("%1 in %2")
                .arg(preview.outcome, counted(count(preview.cases), Tr::tr("%1 case"), Tr::tr("%1 cases")));
    preview.cases.resize(std::min(preview.cases.size(), shownCases));
}

} // namespace

SourcePreview previewSource(const QString& path, const SourceSettings& settings, const Progress& progress)
{
    SourcePreview preview;
    try {
        if (isPlainFile(path))
            fill(CorpusFile::peek(path, QFileInfo(path).fileName(), settings, true, progress), preview);
    } catch (const Error& error) {
        preview.problem = placed(error);
    }
    return preview;
}

bool deservesPreview(const QString& path)
{
    if (!isPlainFile(path) || runFileKind(path) != RunFileKind::None)
        return false;
    const CorpusFile file = CorpusFile::peek(path, {}, {}, true);
    return isTableFile(file) ||
           (!file.isBinary() && !isPdf(file) && !isHtml(file) && file.text.contains(QChar::ReplacementCharacter));
}

} // namespace tl

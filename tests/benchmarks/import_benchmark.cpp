// Imports workbooks of up to 50,000 rows and PDFs of up to 1,000 pages, and shows how time and memory grow.
// Each import runs in a process of its own, so that its peak of memory is its own.

#include "core/base/random.h"
#include "core/importing/import.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <archive.h>
#include <archive_entry.h>
#include <cstdio>
#include <fstream>

using namespace tl;

namespace {

QByteArray sentence(Random& random, int words)
{
    static const QByteArrayList vocabulary =
        QByteArray("open close the a port route cache volume user static remote table after with policy queue "
                   "backup restore check every session timer node link")
            .split(' ');
    QByteArrayList chosen;
    while (chosen.size() < words)
        chosen.append(vocabulary[random.below(vocabulary.size())]);
    return chosen.join(' ');
}

/// Each row is a case with three numbered steps and their results, in shared strings as Excel writes them.
void writeWorkbook(const QString& path, int rows)
{
    Random random(1);
    QByteArray sheet = "<worksheet><sheetData>";
    QByteArray strings = "<sst>";
    int count = 0;
    const auto list = [&] {
        return QByteArray("1. " + sentence(random, 7) + "\n2. " + sentence(random, 7) + "\n3. " + sentence(random, 7));
    };
    for (int row = 0; row <= rows; ++row) {
        sheet += "<row>";
        for (const QByteArray& cell :
             row == 0 ? QByteArrayList{"ID", "Title", "Priority", "Steps", "Expected Result"}
                      : QByteArrayList{"C" + QByteArray::number(row), sentence(random, 3), "High", list(), list()}) {
            sheet += "<c t='s'><v>" + QByteArray::number(count++) + "</v></c>";
            strings += "<si><t>" + cell + "</t></si>";
        }
        sheet += "</row>";
    }
    const QMap<QByteArray, QByteArray> parts{
        {"xl/workbook.xml", "<workbook xmlns:r='r'><sheet name='Cases' r:id='a'/></workbook>"},
        {"xl/_rels/workbook.xml.rels", "<Relationships><Relationship Id='a' Type='x/worksheet' Target='a.xml'/>"
                                       "<Relationship Id='s' Type='x/sharedStrings' Target='s.xml'/></Relationships>"},
        {"xl/a.xml", sheet + "</sheetData></worksheet>"},
        {"xl/s.xml", strings + "</sst>"}};
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_open_filename(zip, qPrintable(path));
    for (const auto& [name, bytes] : parts.asKeyValueRange()) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.constData());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, bytes.size());
        archive_write_header(zip, entry);
        archive_write_data(zip, bytes.constData(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(zip);
}

/// Each page has a running title, a number, and two columns of 50 lines.
void writePdf(const QString& path, int pages)
{
    constexpr int linesInColumn = 50;
    Random random(1);
    QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>", {}, "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"};
    QByteArray kids;
    for (int page = 1; page <= pages; ++page) {
        QByteArray text = "BT/F 10 Tf";
        const auto draw = [&](int x, int y, const QByteArray& words) {
            text += " 1 0 0 1 " + QByteArray::number(x) + ' ' + QByteArray::number(y) + " Tm(" + words + ")Tj";
        };
        draw(50, 760, "Operator's manual");
        for (int line = 0; line < 2 * linesInColumn; ++line)
            draw(line < linesInColumn ? 50 : 330, 700 - 12 * (line % linesInColumn), sentence(random, 6));
        draw(300, 30, QByteArray::number(page));
        text += " ET";
        objects.append("<</Length " + QByteArray::number(text.size()) + ">>stream\n" + text + "\nendstream");
        objects.append("<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents " +
                       QByteArray::number(objects.size()) + " 0 R>>");
        kids += QByteArray::number(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Count " + QByteArray::number(pages) + "/Kids[" + kids + "]>>";
    const QByteArray size = QByteArray::number(objects.size() + 1);
    QByteArray pdf = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + size + "\n0000000000 65535 f \n";
    for (int number = 0; const QByteArray& object : objects) {
        table += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
        pdf += QByteArray::number(++number) + " 0 obj\n" + object + "\nendobj\n";
    }
    pdf +=
        table + "trailer<</Size " + size + "/Root 1 0 R>>\nstartxref\n" + QByteArray::number(pdf.size()) + "\n%%EOF\n";
    std::ofstream(QFile::encodeName(path), std::ios::binary).write(pdf.constData(), pdf.size());
}

/// getrusage() would count the memory that the parent had when it forked.
long peakMegabytes()
{
    std::ifstream status("/proc/self/status");
    long kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:")
            status >> kilobytes;
    }
    return kilobytes * 1024 / 1'000'000;
}

void timeImport(const QString& path)
{
    QElapsedTimer timer;
    timer.start();
    int reports = 0;
    const Progress progress([&](const QString&, qint64, qint64) { ++reports; });
    const ImportReport report = importSources(path + ".testloom", {.paths = {path}}, progress);
    std::printf("%-16s %6.2f s, peak %4ld MB, %4d reports of progress: %s\n", qPrintable(QFileInfo(path).fileName()),
                static_cast<double>(timer.elapsed()) / 1000, peakMegabytes(), reports,
                qPrintable(report.sources.front().description));
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    if (argc > 1) {
        timeImport(QCoreApplication::arguments().at(1));
        return 0;
    }
    const QTemporaryDir folder;
    const auto measure = [&](void (*write)(const QString&, int), int size, const char* unit) {
        const QString path = folder.filePath(QString::number(size) + unit);
        write(path, size);
        return QProcess::execute(QCoreApplication::applicationFilePath(), {path});
    };
    int status = 0;
    for (const int rows : {12'500, 25'000, 50'000})
        status |= measure(writeWorkbook, rows, "-rows.xlsx");
    for (const int pages : {250, 500, 1000})
        status |= measure(writePdf, pages, "-pages.pdf");
    return status;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

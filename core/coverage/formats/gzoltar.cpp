// GZoltar's text report: a matrix, and beside it the files that name its columns and rows. Only order links them.

#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"
#include "core/coverage/formats/java_element.h"

#include <QDir>
#include <QRegularExpression>

namespace tl::formats {
namespace {

constexpr QStringView testsHeader = u"name,outcome,runtime,stacktrace";

bool isSpectra(const Sample& sample)
{
    const QStringList lines = sample.firstLines();
    return isJavaElement(lines.value(lines.value(0) == u"name" ? 1 : 0));
}

bool isTestList(const Sample& sample)
{
    static const QRegularExpression row(uR"(\A[^\s#]++#.+,(PASS|FAIL),\d*,)"_s);
    return sample.text.startsWith(testsHeader) || sample.text.contains(row);
}

bool isCompanion(const Sample& sample)
{
    return isSpectra(sample) || isTestList(sample) || sample.text.startsWith(u"name;suspiciousness_value");
}

/// A note can start with a line such as "Issue#12".
bool holdsCompanionRows(const Sample& sample)
{
    return !sample.isCodeOrManual && (!isSpectra(sample) || mostlyFit(sample.firstLines().mid(1), isJavaElement));
}

/// A row can be longer than the sample.
bool isMatrix(const Sample& sample)
{
    static const QRegularExpression row(uR"(\A[01] [01 ]*+(?:[+-] *(?:\n|\z)|\z(?<=.{999})))"_s);
    return sample.text.contains(row);
}

/// The file beside the matrix that `fits`. Of several, it is the one whose name starts most like the matrix's.
QString companionOf(const QString& matrix, bool (*fits)(const Sample&))
{
    const QFileInfo info(matrix);
    const QString name = info.fileName();
    QString best;
    qsizetype longest = -1;
    for (const QFileInfo& sibling : info.dir().entryInfoList(QDir::Files | QDir::Readable, QDir::Name)) {
        const QString other = sibling.fileName();
        const qsizetype shared = std::ranges::mismatch(name, other).in1 - name.begin();
        if (other == name || shared <= longest || !fits(sampleOf(sibling.filePath())))
            continue;
        best = sibling.filePath();
        longest = shared;
    }
    return best;
}

/// Nothing is quoted, and signatures hold commas, so each line is taken whole.
std::vector<std::uint32_t> readSpectra(const QString& path, ReaderContext& context)
{
    std::vector<std::uint32_t> columns;
    for (Lines lines(path, context); lines.next();) {
        if (lines.text().empty() || (columns.empty() && lines.text() == "name"))
            continue;
        const QString text = stringOf(lines.text());
        const std::optional<std::uint32_t> line = addJavaElement(text, context.builder);
        if (!line || columns.size() >= limits::runLines)
            lines.refuse(Tr::tr("“%1” is not GZoltar's name for a line.").arg(excerpt(text)));
        columns.push_back(*line);
    }
    return columns;
}

/// Names and stack traces hold commas, so a row is split at its outcome.
std::vector<TestResult> readTestList(const QString& path, const ReaderContext& context)
{
    static const QRegularExpression outcome(uR"(,(PASS|FAIL)(?:,\d*(?:,|$)|$))"_s);
    std::vector<TestResult> tests;
    for (Lines lines(path, context); lines.next();) {
        const QString text = stringOf(lines.text());
        if (text.isEmpty() || text == testsHeader)
            continue;
        const QRegularExpressionMatch match = outcome.match(text);
        if (!match.hasMatch() || tests.size() >= limits::runTests)
            lines.refuse(Tr::tr("“%1” is not name,PASS,… or name,FAIL,….").arg(excerpt(text)));
        tests.push_back({{},
                         text.left(match.capturedStart()),
                         outcomeOfCell(match.captured(1), path, lines.number()),
                         text.mid(match.capturedEnd())});
    }
    return tests;
}

void readCells(const Lines& lines, const std::vector<std::uint32_t>& columns, int test, RunBuilder& builder)
{
    std::size_t column = 0;
    for (std::string_view cells = lines.text().substr(0, lines.text().size() - 1); !cells.empty();) {
        const std::string_view cell = takeField(cells, ' ');
        if (cell.empty())
            continue;
        if (cell != "0" && cell != "1")
            lines.refuse(Tr::tr("The cell “%1” is neither 0 nor 1.").arg(excerpt(stringOf(cell))));
        if (cell == "1" && column < columns.size())
            builder.hit(test, columns[column], 1);
        ++column;
    }
    if (column != columns.size()) {
        lines.refuse(Tr::tr("This row has %1 cells, but the spectra file names %2 lines. They are not from one run.")
                         .arg(QString::number(column), QString::number(columns.size())));
    }
}

void readGzoltar(const QString& path, ReaderContext& context)
{
    const QString spectra = companionOf(path, isSpectra);
    if (spectra.isEmpty())
        throw Error(Tr::tr("This is GZoltar's matrix, but the spectra file that names its lines is not beside it."),
                    path);
    const QString list = companionOf(path, isTestList);
    context.companions << spectra << list;
    context.traits.listsUnexecutedLines = true;
    const std::vector<std::uint32_t> columns = readSpectra(spectra, context);
    const std::vector<TestResult> tests = list.isEmpty() ? std::vector<TestResult>() : readTestList(list, context);

    RunBuilder& builder = context.builder;
    std::size_t row = 0;
    for (Lines lines(path, context); lines.next();) {
        if (lines.text().empty())
            continue;
        if (!lines.text().ends_with('+') && !lines.text().ends_with('-'))
            lines.refuse(Tr::tr("This row ends in neither + nor -. The file may be cut off."));
        const Outcome outcome = lines.text().ends_with('+') ? Outcome::Passed : Outcome::Failed;
        const TestResult named =
            row < tests.size() ? tests[row] : TestResult{{}, u"test %1"_s.arg(builder.tests().size() + 1), outcome};
        if (named.outcome != outcome)
            lines.refuse(Tr::tr("This row's outcome is not that of %1 in the list of tests. They are not from one run.")
                             .arg(named.name));
        const int test = testOfRow(named.name, outcome, lines, context);
        builder.tests()[test].record.failure += named.failure;
        builder.tests()[test].uncounted = true;
        readCells(lines, columns, test, builder);
        ++row;
    }
    if (!list.isEmpty() && row != tests.size()) {
        throw Error(Tr::tr("The matrix has %1 rows, but %2 lists %3 tests. They are not from one run.")
                        .arg(QString::number(row), QFileInfo(list).fileName(), QString::number(tests.size())),
                    path);
    }
}

} // namespace

const Format gzoltarMatrix{RunFileKind::Coverage, isMatrix, readGzoltar};
/// These are read with their matrix.
const Format gzoltarCompanion{RunFileKind::Coverage, isCompanion, [](const QString&, ReaderContext&) {},
                              holdsCompanionRows};

} // namespace tl::formats

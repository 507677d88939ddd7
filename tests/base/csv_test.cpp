#include "core/base/csv.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

namespace {

QStringList rowsOf(const QByteArray& csv)
{
    const Scratch files;
    QStringList rows;
    for (const Row& row : selectColumns(readCsv(files.write("a.csv", csv)), {{{"term"}, true}, {{"other names"}}}))
        rows.append(row.cells.join('/'));
    return rows;
}

} // namespace

class CsvTest : public QObject {
    Q_OBJECT

private slots:
    void readsAsUsersSave_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::newRow("clean") << "term,other names\nport,\"a, b\"\nlink,c;d\n"_ba;
        QTest::newRow("semicolons") << "term;other names\r\nport;a, b\r\nlink;\"c;d\"\r\n"_ba;
        QTest::newRow("tabs") << "term\tother names\nport\ta, b\nlink\tc;d"_ba;
        QTest::newRow("hint") << "sep=:\nterm:other names\nport:a, b\nlink:c;d\n"_ba;
        QTest::newRow("title and blanks") << "Terms, 2024;\n\n;\nterm;other names\n\nport;a, b\n;\nlink;\"c;d\"\n"_ba;
        QTest::newRow("case and order") << "n, Other_Names ,TERM\n1, \"a, b\" ,port\n2,c;d,link,\n"_ba;
        QTest::newRow("fenced") << "```csv\nterm,other names\nport,\"a, b\"\nlink,c;d\n```\n"_ba;
        QTest::newRow("joined") << "term,other names\nport,\"a, b\"\nterm,other names\nlink,c;d\n"_ba;
    }

    void readsAsUsersSave()
    {
        QFETCH(QByteArray, csv);
        QCOMPARE(rowsOf(csv), (QStringList{"port/a, b", "link/c;d"}));
    }

    void tellsStrayQuotesFromRunawayOnes()
    {
        QCOMPARE(rowsOf("term,other names\n3.5\" disk,the \"floppy\"\n"), QStringList{"3.5\" disk/the \"floppy\""});
        QCOMPARE(errorOf([] { rowsOf("term,other names\n\"two\nlines\",x\nport,\"open\nlink,c\n"); }).line(), 4);
        QCOMPARE(errorOf([] { rowsOf("term,other names\nport,\"open\nlink,\"c\"\n"); }).line(), 2);
    }

    void refusesWhatWouldBeMisread()
    {
        QCOMPARE(errorOf([] { rowsOf("term,other names\nport,a\nlink,b,c\n"); }).line(), 3);
        QVERIFY(errorOf([] { rowsOf("word,other names\nport,a\n"); }).message().contains("term"));
    }

    void writesNoFormulaAndReadsItBack()
    {
        QCOMPARE(csvRow({"=1+1", "@x", "-rf", "-1.5", "a;=b"}), "'=1+1,'@x,'-rf,-1.5,\"a;=b\"\n");
        const QStringList cells{"=1+1", "'=1", "''-1", "'tis", " =x", "\t1", "+", "a \"b\"\nc", " padded ", "", "-2"};
        QCOMPARE(parseCsv(csvRow(cells), ',', {}).rows.at(0).cells, cells);
    }
};

TL_TEST(CsvTest)
#include "csv_test.moc"

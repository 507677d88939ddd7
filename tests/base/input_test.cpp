#include "core/base/input.h"
#include "core/base/json_lines.h"
#include "core/base/limits.h"
#include "support/testing.h"

#include <QStringEncoder>

#include <zlib.h>

using namespace tl;
using namespace tl::testing;

namespace {

QString writeGzipped(const Scratch& files, const QByteArray& bytes)
{
    const QString path = files.path("packed.gz");
    gzFile file = gzopen(qPrintable(path), "wb1");
    gzwrite(file, bytes.constData(), bytes.size());
    gzclose(file);
    return path;
}

QByteArray encoded(const QString& text, const char* encoding,
                   QStringConverter::Flag flag = QStringConverter::Flag::Default)
{
    return QStringEncoder(encoding, flag).encode(text);
}

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheSameText_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        const QString text = u"端口 up\n\n東\n"_s;
        constexpr auto marked = QStringConverter::Flag::WriteBom;
        QTest::newRow("plain") << text.toUtf8() << "";
        QTest::newRow("no last end") << text.toUtf8().chopped(1) << "";
        QTest::newRow("CRLF") << text.toUtf8().replace("\n", "\r\n") << "";
        QTest::newRow("CR") << text.toUtf8().replace('\n', '\r') << "";
        QTest::newRow("BOM") << encoded(text, "UTF-8", marked) << "";
        QTest::newRow("UTF-16LE") << encoded(text, "UTF-16LE", marked) << "";
        QTest::newRow("the mark overrules the option") << encoded(text, "UTF-16BE", marked) << "GB18030";
        QTest::newRow("GBK") << QByteArray("\xb6\xcb\xbf\xda up\n\n\x96\x7c\n") << "gbk";
    }

    void givesTheSameText()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, encoding);
        const Scratch files;
        QCOMPARE(readText(files.write("a.txt", bytes), encoding), u"端口 up\n\n東\n"_s);
        QCOMPARE(readText(writeGzipped(files, bytes), encoding), u"端口 up\n\n東\n"_s);
    }

    void keepsLinesWholeAcrossBlocks()
    {
        // Five bytes a line, so that some block ends between CR and LF, and another inside the character.
        constexpr int lines = 400'000;
        const Scratch files;
        QCOMPARE(readUtf8(files.write("a.txt", QByteArray("端\r\n").repeated(lines))),
                 QByteArray("端\n").repeated(lines));
    }

    void namesTheOptionForBytesThatDoNotDecode()
    {
        const Scratch files;
        const Error error = errorOf([&] { readText(files.write("a.txt", "one\ntwo\n\xb6\xcb\n")); });
        QCOMPARE(error.line(), 3);
        QVERIFY(error.message().contains("--encoding"));
        QCOMPARE(errorOf([&] { readText(files.write("b.txt", "one\n\xff\xff\n"), "GB18030"); }).line(), 2);
        QVERIFY(errorOf([&] { readText(files.write("c.txt", encoded("no mark", "UTF-16LE"))); })
                    .message()
                    .contains("--encoding"));
        QVERIFY(errorOf([&] { readText(files.path("a.txt"), "klingon"); }).message().contains("klingon"));
    }

    void refusesDamagedAndOversizedInput()
    {
        const Scratch files;
        const QByteArray packed = contentOf(writeGzipped(files, QByteArray("a line\n").repeated(1000)));
        QVERIFY(errorOf([&] { readText(files.write("cut.gz", packed.chopped(9))); }).message().contains("cut short"));

        const QString endless = writeGzipped(files, "first\n" + QByteArray(limits::lineBytes + 1, 'x'));
        QCOMPARE(errorOf([&] { readText(endless); }).line(), 2);
        QVERIFY(QFile::resize(files.write("big.txt", {}), limits::wholeFileBytes + 1));
        QVERIFY(errorOf([&] { readBytes(files.path("big.txt")); }).message().contains("256 MiB"));
    }

    void readsJsonLinesAndArrays()
    {
        const Scratch files;
        const auto namesIn = [&](const QByteArray& json) {
            QStringList names;
            readJsonLines(files.write("a.jsonl", json), {},
                          [&](const JsonRecord& record) { names.append(record.requiredText("name")); });
            return names;
        };
        QCOMPARE(namesIn("{\"name\": \"a\"}\n\n  {\"Name\": \"b\"}"), (QStringList{"a", "b"}));
        QCOMPARE(namesIn("[\n{\"name\": \"a\"},\n{\"name\": \"b\"}\n]"), (QStringList{"a", "b"}));
        QCOMPARE(errorOf([&] { namesIn("{\"name\": \"a\"}\n\n{\"name\": "); }).line(), 3);
        QCOMPARE(errorOf([&] { namesIn("{\"name\": \"a\"}\n{\"name\": null}"); }).line(), 2);
        QCOMPARE(errorOf([&] { namesIn("{\"name\": \"a\"}\n[1]"); }).line(), 2);
    }
};

TL_TEST(InputTest)
#include "input_test.moc"

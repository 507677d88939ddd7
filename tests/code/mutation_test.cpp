#include "core/code/outline.h"
#include "core/mutate/mutate.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void changesCodeAndNothingElse_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("function");
        // Line 3 has the condition, and line 4 only a comment.
        QTest::newRow("Python") << "a.py"
                                << "class Cart:\n  def fits(self, box, size):\n    if say('é😀 1 < 2') and box.size > "
                                   "3:\n      # 1 < 2\n      return size\n"
                                << "Cart.fits";
        QTest::newRow("Go") << "a.go"
                            << "package a\nfunc (c *Cart) Fits(box Box, size int) int {\n  if say(\"é😀 1 < 2\") && "
                               "box.size > 3 {\n    // 1 < 2\n    return size }\n  return 0 }\n"
                            << "Cart.Fits";
        const QString body =
            "  if (say(\"é😀 1 < 2\") && box.size > 3) {\n    // 1 < 2\n    return size; }\n  return 0; }\n";
        QTest::newRow("Java") << "A.java"
                              << "class Cart {\nint fits(Box box, int size) {\n" + body + "}\n"
                              << "Cart.fits";
        QTest::newRow("TypeScript") << "a.ts"
                                    << "class Cart {\nfits(box: Box, size: number): number {\n" + body + "}\n"
                                    << "Cart.fits";
        QTest::newRow("C++") << "a.cpp"
                             << "#include <a>\nint Cart::fits(Box box, int size) {\n" + body << "Cart::fits";
    }

    void changesCodeAndNothingElse()
    {
        QFETCH(QString, file);
        QFETCH(QString, source);
        QFETCH(QString, function);
        const code::Outline outline = code::outlineOf(file, source).value_or(code::Outline());
        QCOMPARE(outline.entryAt(3)->name, function);
        QVERIFY(outline.hasCode[3] && !outline.hasCode[4]);

        const QStringList lines = source.split('\n');
        const FileChanges changes = changesOfFile(file, lines);
        QStringList texts;
        for (const Change& change : changes.byLine.at(3)) {
            QCOMPARE(source.mid(change.offset, change.before.size()), change.before);
            QCOMPARE(changedText(lines, change).count('\n'), lines.size());
            QVERIFY(!change.after.contains("1 <= 2"));
            texts << changeText(change);
        }
        for (const char* wanted : {"with `>=` for `>`", "with `4` for `3`", "with `size` for `box.size`"})
            QVERIFY2(texts.contains(wanted), qPrintable(texts.join('\n')));
        QVERIFY(!changes.byLine.contains(4));
    }
};

TL_TEST(MutationTest)
#include "mutation_test.moc"

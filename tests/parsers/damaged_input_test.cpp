#include "core/base/random.h"
#include "parsers/parsers.h"

using namespace tl;
using namespace tl::testing;

namespace {

/// One to three edits: a cut, a dropped, doubled or moved stretch, or an awkward token.
QByteArray damaged(QByteArray bytes, Random& random)
{
    static const QByteArrayList awkward =
        QByteArray("\n~\r\n~\"~'~,~;~:~|~\t~    ~<~>~{~}~[~]~(~)~\\~#~$~`~-1~0~1e999~99999999999999999999~\xff~的")
            .split('~');
    for (std::uint32_t edits = 1 + random.below(3); edits > 0 && !bytes.isEmpty(); --edits) {
        const qsizetype at = random.below(bytes.size());
        const QByteArray stretch = bytes.mid(random.below(bytes.size()), 1 + random.below(30));
        const std::uint32_t kind = random.below(10);
        if (kind == 0)
            bytes.truncate(at);
        else if (kind < 4)
            bytes.remove(at, stretch.size());
        else if (kind < 6)
            bytes.insert(at, stretch);
        else
            bytes.replace(at, kind % 2, awkward[random.below(awkward.size())]);
    }
    return bytes;
}

} // namespace

class DamagedInputTest : public QObject {
    Q_OBJECT

private slots:
    void isReadSoundlyOrRefusedWithAReason_data()
    {
        QTest::addColumn<QString>("parser");
        for (const QString& parser : parserNames())
            QTest::newRow(qPrintable(parser)) << parser;
    }

    void isReadSoundlyOrRefusedWithAReason()
    {
        constexpr int trials = 200;
        QFETCH(QString, parser);
        const ParserBench bench;
        QCOMPARE(errorOf([&] { bench.feed(parser, seedOf(parser)); }).text(), QString());
        Random random(1);
        for (int trial = 0; trial < trials; ++trial) {
            const QByteArray bytes = damaged(seedOf(parser), random);
            try {
                bench.feed(parser, bytes);
            } catch (const Error& refusal) {
                QVERIFY2(!refusal.message().isEmpty(), bytes.constData());
            } catch (const std::exception& broken) {
                QFAIL(QByteArray(broken.what() + ("\n" + bytes)).constData());
            }
        }
    }
};

TL_TEST(DamagedInputTest)
#include "damaged_input_test.moc"

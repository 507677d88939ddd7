// A guard against changes that ruin a ranking. Each limit leaves some room beside today's figure, which
// docs/figures.md gives. The queries in sample_queries.jsonl are model-written and model-labelled.

#include "support/testing.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

using namespace tl;
using namespace tl::testing;

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void recommendsForTheSample()
    {
        const Scratch sample;
        runCli({"sample", sample.path()});
        const auto evaluate = [&](const QStringList& options) {
            return runCli(QStringList{"evaluate", sample.path("depot.testloom"), "--json"} + options).json()["rankers"];
        };
        const QJsonValue onQueries = evaluate({"--queries", sourcePath("tests/cli/sample_queries.jsonl")});
        const QJsonValue heldOut = evaluate({});
        QCOMPARE_GE(onQueries["evidence"]["map"].toDouble(), 0.78);
        QCOMPARE_GE(onQueries["tokter"]["map"].toDouble(), 0.62);
        QCOMPARE_GE(heldOut["evidence"]["map"].toDouble(), 0.68);
    }

    void ranksFaultsPlantedInTheSample()
    {
        struct Fault {
            QString file;
            QByteArray right;
            QByteArray wrong;
        };
        const std::vector<Fault> faults = {
            {"depot/pricing.py", "DISCOUNT_PERCENT // 100", "DISCOUNT_PERCENT // 10"},
            {"depot/accounts.py", "if amount > self.balance", "if amount < self.balance"},
            {"depot/purchasing.py", "self.outstanding == 0", "self.outstanding != 0"},
            {"depot/returns.py", "days > FREE_RETURN_DAYS", "days > 2 * FREE_RETURN_DAYS"}};
        const Scratch sample;
        runCli({"sample", sample.path()});
        // The sample comes with a fault of its own, which is mended first.
        sample.write("depot/returns.py",
                     contentOf(sample.path("depot/returns.py"))
                         .replace("restock(order.sku, order.quantity)", "restock(order.sku, quantity)"));
        double coverageRanks = 0;
        double finalRanks = 0;
        for (const Fault& fault : faults) {
            const QByteArray sound = contentOf(sample.path(fault.file));
            QVERIFY(sound.contains(fault.right));
            sample.write(fault.file, QByteArray(sound).replace(fault.right, fault.wrong));
            const qsizetype line = sound.left(sound.indexOf(fault.right)).count('\n') + 1;
            const auto rankWith = [&](const QStringList& options) {
                const QJsonArray lines =
                    runCli(QStringList{"diagnose", sample.path(), "--json"} + options).json()["lines"].toArray();
                const auto found = std::find_if(lines.begin(), lines.end(), [&](const QJsonValue& entry) {
                    return entry["file"] == fault.file && entry["line"] == line;
                });
                return found == lines.end() ? qInf() : found->toObject()["rank"].toDouble();
            };
            coverageRanks += rankWith({"--budget", "0", "--formula", "flow"});
            finalRanks += rankWith({});
            sample.write(fault.file, sound);
        }
        QCOMPARE_LE(coverageRanks / faults.size(), 6.0);
        QCOMPARE_LE(finalRanks / faults.size(), 2.0);
    }
};

TL_TEST(AccuracyTest)
#include "accuracy_test.moc"

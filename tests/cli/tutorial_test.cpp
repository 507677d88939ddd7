#include "support/testing.h"
#include <QJsonArray>
#include <QJsonObject>

using namespace tl;
using namespace tl::testing;

namespace {

/// The sample, and the acts of docs/tutorial.md.
struct Sample : Scratch {
    Sample() { runCli({"sample", path()}); }

    QJsonDocument run(const QString& command, const QStringList& arguments = {}) const
    {
        return runCli(QStringList{command, path("depot.testloom"), "--json"} + arguments).json();
    }

    void edit(const QString& file, const QByteArray& before, const QByteArray& after) const
    {
        QByteArray text = contentOf(path(file));
        QVERIFY(text.contains(before));
        write(file, text.replace(before, after));
    }

    QJsonDocument diagnose() const
    {
        return runCli({"diagnose", path(), "--project", path("depot.testloom"), "--json"}).json();
    }

    qsizetype countTests(const QString& field, const QJsonValue& value) const
    {
        const QJsonArray tests = run("localize")["tests"].toArray();
        return std::count_if(tests.begin(), tests.end(), [&](const QJsonValue& test) { return test[field] == value; });
    }
};

} // namespace

class TutorialTest : public QObject {
    Q_OBJECT

private slots:
    void goesFromAManualCaseToATestThatRuns()
    {
        const Sample sample;
        QCOMPARE(sample.run("recommend", {"Cancel the sales order"})["results"][0]["function"],
                 "sales.cancel_sales_order");
        QCOMPARE(sample.run("recommend", {"RMA"})["results"], QJsonArray());
        sample.run("review", {"--synonym", "RMA=customer return"});
        QCOMPARE(sample.run("recommend", {"RMA"})["results"][0]["function"], "returns.return_goods");
        QCOMPARE(sample.run("recommend", {"检查库存数量"})["results"][0]["function"], "stock.check_stock_level");

        const QJsonDocument drafts =
            sample.run("draft", {sample.path("manual/cases.csv"), "--output", sample.path("tests")});
        const QJsonValue express = drafts["cases"][4];
        QCOMPARE(express["steps"][2]["open"], QJsonArray{"expected"});
        QCOMPARE(express["steps"][3]["functions"], QJsonArray());
        const QJsonArray tests =
            runCli({"diagnose", sample.path(), "--budget", "0", "--json"}).json()["tests"].toArray();
        QMap<QString, QString> outcomes;
        for (const QJsonValue test : tests)
            outcomes.insert(test["name"].toString().section("::", -1), test["outcome"].toString());
        QCOMPARE(outcomes["test_a_payment_lowers_the_account_balance"], "pass");
        QCOMPARE(outcomes["test_express_delivery_costs_extra"], "fail");
        QCOMPARE(outcomes["test_returned_goods_go_back_into_stock"], "fail");
    }

    void goesFromARedSuiteToTheFix()
    {
        const Sample sample;
        QCOMPARE(sample.run("localize")["lines"][0]["line"], 36);
        const QJsonDocument diagnosis = sample.diagnose();
        QCOMPARE(sample.countTests("outcome", "fail"), 3);
        QCOMPARE(diagnosis["lines"][0]["file"], "depot/returns.py");
        QCOMPARE(diagnosis["lines"][0]["line"], 22);
        QCOMPARE(diagnosis["mendingChanges"][0]["change"], "with `quantity` for `order.quantity`");
        QCOMPARE(sample.countTests("cc", true), 3);
        QVERIFY(
            runCli({"localize", sample.path("depot.testloom")}).out.contains("Add the check stock.check_stock_level"));

        const QByteArray weakCheck = "        check_credit_note(order, 300)\n";
        sample.edit("tests/test_returns.py", weakCheck, weakCheck + "        check_stock_level(\"BOLT\", 13)\n");
        sample.diagnose();
        QCOMPARE(sample.countTests("outcome", "fail"), 4);
        QCOMPARE(sample.run("localize")["lines"][0]["line"], 22);

        sample.edit("depot/returns.py", "restock(order.sku, order.quantity)", "restock(order.sku, quantity)");
        sample.diagnose();
        QCOMPARE(sample.countTests("outcome", "pass"), 44);
    }
};

TL_TEST(TutorialTest)
#include "tutorial_test.moc"

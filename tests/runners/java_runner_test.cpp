#include "core/run/suite_run.h"
#include "runners/java_projects.h"

using namespace tl;
using namespace tl::testing;

namespace java_suite {

QList<int> countsOf(const CliResult& result, const QString& line)
{
    return {rankedLine(result, line)["ef"].toInt(), rankedLine(result, line)["ep"].toInt()};
}

TrialResult tried(TrialBench& bench, const QString& file, const char* statement, const QStringList& tests)
{
    return bench.run({file, shopSource().replace("amount -= 1", statement), tests, 3}, {});
}

} // namespace java_suite

class JavaRunnerTest : public QObject {
    Q_OBJECT

private slots:
    // This halves the work of so many short-lived JVMs.
    void initTestCase() { qputenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"); }
    void cleanupTestCase() { qunsetenv("JAVA_TOOL_OPTIONS"); }

    void diagnosesAndTriesTheModulesOfAMavenBuild()
    {
        using namespace java_suite;
        const ScratchSuite project;
        const QString file = "the core/src/main/java/shop/Shop.java";
        writeMavenModules(project);
        const QString member = "app/shop.ShopTest#member(int)[2]";
        const QString twin = "the core/shop.ShopTest#price[\"é.*][2]";

        const CliResult result = project.diagnose();
        QCOMPARE(outcomesOf(result),
                 (QStringList{"app/shop.ShopTest#guest: pass", "app/shop.ShopTest#member(int)[1]: pass",
                              member + ": fail", "app/shop.ShopTest$Refusals#negative: pass",
                              "the core/shop.ShopTest#price[\"é.*]: pass", twin + ": fail"}));
        QCOMPARE(result.json()["runner"].toString(), "maven");
        QCOMPARE(firstSuspects(result), file + ":11 in Shop.price");
        QCOMPARE(countsOf(result, file + ":11"), (QList{2, 1}));
        QCOMPARE(countsOf(result, file + ":8"), (QList{2, 4}));
        QCOMPARE(countsOf(result, file + ":15"), (QList{1, 3}));
        QCOMPARE(countsOf(result, file + ":5"), (QList{0, 0}));

        const auto bench = runnerNamed("maven").openBench(project.suite(), 0, {});
        QCOMPARE(outcomesOf(tried(*bench, file, "amount -= 10", {member, twin})),
                 (QStringList{member + ": pass", twin + ": pass"}));
        QVERIFY(!tried(*bench, file, "amount -= member", {member}).isBuilt);
        QVERIFY(tried(*bench, file, "amount = new long[1 << 30].length", {member})
                    .tests.at(0)
                    .failure.contains("OutOfMemoryError"));
        QCOMPARE(outcomesOf(tried(*bench, file, "amount -= 1", {member})), QStringList{member + ": fail"});
        QVERIFY(tried(*bench, file, "while (member) { }", {twin}).tests.at(0).timedOut);
        QCOMPARE(outcomesOf(tried(*bench, file, "System.exit(0)", {twin})), QStringList{twin + ": fail"});
        QCOMPARE(contentOf(project.path(file)), shopSource());

        const QStringList filter{"mvn", "test", "-Dtest=ShopTest#guest", "-Dsurefire.failIfNoSpecifiedTests=false"};
        const Run filtered = runSuite(project.suite(filter), {}, {}, {}).run;
        QCOMPARE(filtered.tests.size(), 1);
        QCOMPARE(filtered.tests[0].name, "app/shop.ShopTest#guest");
        QCOMPARE(filtered.tests[0].file, "app/src/test/java/shop/ShopTest.java");
        QCOMPARE(filtered.tests[0].line, 8);

        project.write("app/src/main/java/Broken.java", "class Broken { Missing field; }\n");
        const CliResult broken = project.diagnose();
        QCOMPARE(broken.status, 1);
        QVERIFY2(broken.err.contains(project.path("app/src/main/java/Broken.java:[1,16] cannot find symbol")),
                 qPrintable(broken.err));
        QVERIFY(broken.err.contains("mvn test"));
    }

    void keepsTheCoverageOfTestsThatNeverEnd()
    {
        using namespace java_suite;
        const ScratchSuite project;
        writeRiskyProject(project);
        const CliResult result = project.diagnose({"--time-limit", "3"});
        QCOMPARE(outcomesOf(result), (QStringList{"RiskyTest#testCrash: fail", "RiskyTest#testFine: pass",
                                                  "RiskyTest#testHang: fail", "leaveTest: fail", "refuseTest: fail"}));
        for (const char* line : {"3", "7", "10", "13"})
            QCOMPARE(countsOf(result, QString("src/main/java/Risky.java:") + line), (QList{1, 0}));
        QCOMPARE(testNamed(result, "RiskyTest#testHang").value("trace")[0]["line"].toInt(), 7);
    }

    void diagnosesAndTriesAGradleBuild()
    {
        using namespace java_suite;
        const ScratchSuite project;
        const QString file = "core/src/main/java/shop/Shop.java";
        writeGradleModules(project);
        const QString twin = "app/shop.ShopTest#price[\"é.*][2]";

        const CliResult result = project.diagnose({"--", "gradle", ":app:test", "--tests", "*ShopTest"});
        QCOMPARE(outcomesOf(result), (QStringList{"app/shop.ShopTest#price[\"é.*]: pass", twin + ": fail"}));
        QCOMPARE(firstSuspects(result), file + ":11 in Shop.price");
        QCOMPARE(project.suite().command, (QStringList{"gradle", "test"}));
        const auto bench = runnerNamed("gradle").openBench(project.suite(), 0, {});
        QCOMPARE(outcomesOf(tried(*bench, file, "amount -= 10", {twin})), QStringList{twin + ": pass"});
        QVERIFY(project.diagnose({"--", "make", "test"}).err.contains("starts Gradle itself"));
    }
};

TL_TEST(JavaRunnerTest)
#include "java_runner_test.moc"

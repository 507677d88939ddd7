#include "runners/diagnosis.h"

#include <QDir>

using namespace tl;
using namespace tl::testing;

namespace javascript_suite {

// Line 13 should take a tenth off. The compilers drop the first lines, so only a source map finds it.
const QByteArray typedShop = R"(interface Prices {
    price(amount: number, member: boolean): number;
}

type Unused = string;

export class Shop implements Prices {
    price(amount: number, member: boolean): number {
        if (amount < 0) {
            return 0;
        }
        if (member) {
            amount -= 1;
        }
        return amount;
    }
}
)";
const QByteArray shopTests = R"(
const same = (found, wanted) => { if (found !== wanted) throw new Error(`${found} is not ${wanted}`); };
describe('a "shop" (é)', () => {
    it('member', () => same(new Shop().price(100, true), 90));
    it('guest', () => same(new Shop().price(50, false), 50));
    it('guest', () => same(new Shop().price(-1, true), 0));
});
)";

QString nameOf(const QString& title, const QString& extension = "ts")
{
    return "test/shop.test." + extension + " > a \"shop\" (é) > " + title;
}

QStringList shopOutcomes(const QString& extension = "ts")
{
    return {nameOf("guest #2: pass", extension), nameOf("guest: pass", extension), nameOf("member: fail", extension)};
}

/// The packages are linked one by one, so that a tool's cache in node_modules would show as a change to the project.
void writePackage(const ScratchSuite& project, const QByteArray& script, const QByteArray& fields = {})
{
    project.write("package.json", "{" + fields + R"("scripts": {"test": ")" + script + "\"}}");
    const QDir packages(sourcePath("build/node-packages/node_modules"));
    QVERIFY2(packages.exists(), "Run packaging/install-node-packages.");
    QDir().mkpath(project.path("node_modules"));
    for (const QString& name : packages.entryList(QDir::Dirs | QDir::NoDotAndDotDot) + QStringList{".bin"})
        QFile::link(packages.filePath(name), project.path("node_modules/" + name));
}

void writeShop(const ScratchSuite& project, const QByteArray& script, const QByteArray& fields = {})
{
    writePackage(project, script, fields);
    project.write("tsconfig.json",
                  R"({"compilerOptions": {"target": "es2020", "module": "commonjs", "types": [], "lib": ["es2020"],
                      "sourceMap": true, "outDir": "out"}})");
    project.write("src/shop.ts", typedShop);
    project.write("test/shop.test.ts", "import { Shop } from '../src/shop'; declare const describe, it;" + shopTests);
}

const QByteArray swc = R"("jest": {"transform": {"\\.ts$": "@swc/jest"}}, )";

void addFrameworks()
{
    QTest::addColumn<QByteArray>("script");
    QTest::addColumn<QByteArray>("fields");
    QTest::addColumn<QStringList>("filter");
    QTest::newRow("jest") << QByteArray("jest --bail --coverage") << swc << QStringList{"-t", "guest"};
    QTest::newRow("vitest") << QByteArray("vitest --globals --bail 1 --coverage") << QByteArray()
                            << QStringList{"-t", "guest"};
    QTest::newRow("mocha") << QByteArray("mocha --bail --require tsx/cjs test/*.test.*") << QByteArray()
                           << QStringList{"--grep", "guest"};
}

} // namespace javascript_suite

class JavaScriptRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheFaultWithNoOptions_data()
    {
        javascript_suite::addFrameworks();
        QTest::newRow("ts-jest") << QByteArray("eslint . && NODE_OPTIONS=--no-warnings jest")
                                 << QByteArray(R"("jest": {"preset": "ts-jest"}, )") << QStringList();
        QTest::newRow("ts-node") << QByteArray("mocha -r ts-node/register/transpile-only test/*.ts") << QByteArray()
                                 << QStringList();
        QTest::newRow("tsx and ES modules")
            << QByteArray("mocha --import=tsx test/*.ts") << QByteArray(R"("type": "module", )") << QStringList();
    }

    void findsTheFaultWithNoOptions()
    {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, fields);
        const ScratchSuite project;
        javascript_suite::writeShop(project, script, fields);
        const CliResult result = project.diagnose();
        QCOMPARE(outcomesOf(result), javascript_suite::shopOutcomes());
        QCOMPARE(firstSuspects(result), "src/shop.ts:13 in Shop.price");
        QCOMPARE(rankedLine(result, "src/shop.ts:9")["ep"].toInt(), 2);
        QCOMPARE(rankedLine(result, "src/shop.ts:15")["ep"].toInt(), 1);
        QCOMPARE(rankedLine(result, "src/shop.ts:10")["ef"].toInt(), 0);
        const QJsonObject failing = testNamed(result, javascript_suite::nameOf("member"));
        QCOMPARE(failing["trace"][0]["file"].toString(), "test/shop.test.ts");
        QCOMPARE(failing["trace"][0]["line"].toInt(), 2);
    }

    void honoursTheTeamsFilter_data() { javascript_suite::addFrameworks(); }

    void honoursTheTeamsFilter()
    {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, fields);
        QFETCH(QStringList, filter);
        const ScratchSuite project;
        javascript_suite::writeShop(project, script, fields);
        QCOMPARE(outcomesOf(project.diagnose(QStringList{"--", "npm", "test", "--"} + filter)),
                 javascript_suite::shopOutcomes().first(2));
    }

    void keepsTheCoverageOfTestsThatNeverEnd_data() { javascript_suite::addFrameworks(); }

    void keepsTheCoverageOfTestsThatNeverEnd()
    {
        QFETCH(QByteArray, script);
        const ScratchSuite project;
        javascript_suite::writePackage(project, script);
        project.write("risky.js", "exports.crash = () => {\n  process.abort();\n};\n"
                                  "exports.hang = function hang() {\n  for (;;) Math.random();\n};\n"
                                  "exports.leave = () => {\n  process.exit(0);\n};\n");
        project.write("test/a.test.js", "const risky = require('../risky.js');\n"
                                        "for (const name in risky) it(name, () => risky[name]());\n"
                                        "it('fine', () => {});\n");
        const CliResult result = project.diagnose({"--time-limit", "2"});
        QCOMPARE(outcomesOf(result), (QStringList{"test/a.test.js > crash: fail", "test/a.test.js > fine: pass",
                                                  "test/a.test.js > hang: fail", "test/a.test.js > leave: fail"}));
        for (const char* line : {"risky.js:2", "risky.js:5", "risky.js:8"})
            QVERIFY2(rankedLine(result, line)["ef"] == 1, line);
        QCOMPARE(testNamed(result, "test/a.test.js > hang").value("trace")[0]["line"].toInt(), 5);
    }

    void chargesEachTestWithWhatItUses_data() { javascript_suite::addFrameworks(); }

    void chargesEachTestWithWhatItUses()
    {
        QFETCH(QByteArray, script);
        const ScratchSuite project;
        javascript_suite::writePackage(project, script);
        project.write("my base.js", "exports.connect = () => 1;\nconst atImport = () => 2;\natImport();\n"
                                    "exports.close = () => 3;\nexports.check = () => null.length;\n");
        project.write("test/a.test.js", R"(const base = require('../my base.js');
describe('linked', () => {
    (globalThis.beforeAll ?? before)(() => { base.connect(); });
    (globalThis.afterAll ?? after)(() => { base.close(); });
    it('first', () => {});
    it('second', () => base.check());
});
describe('other', () => it('third', () => base.check()));
)");
        const CliResult result = project.diagnose();
        const auto counts = [&](const QString& line) {
            const QJsonObject ranked = rankedLine(result, "my base.js:" + line);
            return QList{ranked["ef"].toInt(), ranked["ep"].toInt()};
        };
        QCOMPARE(counts("1"), (QList{1, 1}));
        QCOMPARE(counts("2"), (QList{0, 0}));
        QCOMPARE(counts("4"), (QList{0, 0}));
        QCOMPARE(counts("5"), (QList{2, 0}));
    }

    void showsWhyASuiteCannotBeLoaded_data() { javascript_suite::addFrameworks(); }

    void showsWhyASuiteCannotBeLoaded()
    {
        QFETCH(QByteArray, script);
        const ScratchSuite project;
        javascript_suite::writePackage(project, script);
        project.write("test/a.test.js", "require('no-such-package');\n");
        const CliResult result = project.diagnose();
        QCOMPARE(result.status, 1);
        QVERIFY2(result.err.contains("no-such-package") && result.err.contains("npm install"), qPrintable(result.err));
    }

    void runsEveryPackageOfAWorkspace()
    {
        const ScratchSuite project;
        javascript_suite::writePackage(project, "", R"("workspaces": ["a", "b"], )");
        project.write("a/package.json", R"({"name": "a", "scripts": {"test": "mocha"}})");
        project.write("a/index.js", "exports.one = () => 2;\n");
        project.write("b/package.json", R"({"name": "b", "scripts": {"test": "mocha"}})");
        QFile::link(project.path("a"), project.path("node_modules/a"));
        for (const QString folder : {"a", "b"})
            project.write(folder + "/test/t.js", "it('one', () => require('assert').equal(require('a').one(), 1));\n");
        const CliResult result = project.diagnose();
        QCOMPARE(outcomesOf(result), (QStringList{"a/test/t.js > one: fail", "b/test/t.js > one: fail"}));
        QCOMPARE(rankedLine(result, "a/index.js:1")["ef"].toInt(), 2);
        const auto bench = runnerNamed("mocha").openBench(project.suite(), 1, {});
        QCOMPARE(outcomesOf(bench->run({"a/index.js", "exports.one = () => 1;\n", {"b/test/t.js > one"}, 5}, {})),
                 QStringList{"b/test/t.js > one: pass"});
    }

    void followsABuildBackToItsSource()
    {
        const ScratchSuite project;
        javascript_suite::writeShop(project, "tsc && mocha out/test");
        const CliResult result = project.diagnose();
        QCOMPARE(firstSuspects(result), "src/shop.ts:13 in Shop.price");
        const QString test = "out/" + javascript_suite::nameOf("member", "js");
        const QByteArray mended = QByteArray(javascript_suite::typedShop).replace("-= 1", "-= 10");
        const auto bench = runnerNamed("mocha").openBench(project.suite(), 0, {});
        QCOMPARE(outcomesOf(bench->run({"src/shop.ts", mended, {test}, 5}, {})), QStringList{test + ": pass"});
    }

    void triesChangedSource_data() { javascript_suite::addFrameworks(); }

    void triesChangedSource()
    {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, fields);
        const ScratchSuite project;
        javascript_suite::writeShop(project, script, fields);
        const Suite suite = project.suite();
        const auto bench = runnerNamed(suite.runner).openBench(suite, 0, {});
        const QString test = javascript_suite::nameOf("member");
        const auto tried = [&](const char* statement, double seconds = 10) {
            const QByteArray text = QByteArray(javascript_suite::typedShop).replace("amount -= 1", statement);
            return bench->run({"src/shop.ts", text, {test}, seconds}, {});
        };
        QCOMPARE(outcomesOf(tried("amount -= 10")), QStringList{test + ": pass"});
        QVERIFY(!tried("amount -=").isBuilt);
        QCOMPARE(outcomesOf(tried("amount -= 2")), QStringList{test + ": fail"});
        QVERIFY(tried("for (;;)", 0.1).tests.at(0).timedOut);
        QCOMPARE(outcomesOf(tried("amount *= 0.9")), QStringList{test + ": pass"});
        QCOMPARE(contentOf(project.path("src/shop.ts")), javascript_suite::typedShop);
    }
};

TL_TEST(JavaScriptRunnerTest)
#include "javascript_runner_test.moc"

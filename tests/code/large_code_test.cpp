#include "code/linking.h"
#include "core/base/error.h"

using namespace tl;
using namespace tl::testing;

namespace {

LinkedCode linkedTexts(const QMap<QString, QString>& texts)
{
    CodeSource source{.folder = "/suite", .files = {}};
    Warnings warnings;
    for (const auto& [path, text] : texts.asKeyValueRange())
        source.files.push_back({path, summarizeCode(path, text, warnings)});
    return linkCode({source}).front();
}

} // namespace

class LargeCodeTest : public QObject {
    Q_OBJECT

private slots:
    void readsLongFlatChains_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("text");
        const QString python = "def test_a():\n    step('Send')\n    send(%1)\n";
        QTest::newRow("joined text") << "test_a.py" << python.arg(u"'a' + "_s.repeated(5000) + "'z'");
        QTest::newRow("conditions") << "test_a.py" << python.arg(u"a or "_s.repeated(5000) + "z");
        QTest::newRow("a builder") << "test_a.py" << python.arg("form" + u".add(1)"_s.repeated(300));
        QTest::newRow("else if") << "a_test.go"
                                 << "package a\nfunc TestA(t *testing.T) {\nBy(\"Send\")\n" +
                                        u"if a {\n} else "_s.repeated(300) + "{\nsend()\n}\n}\n";
        QTest::newRow("elsif") << "test_a.rb"
                               << "step 'Send'\nif a\n" + u"elsif b\n"_s.repeated(300) + "else\nsend_it(1)\nend\n";
    }

    void readsLongFlatChains()
    {
        QFETCH(QString, path);
        QFETCH(QString, text);
        QVERIFY(stepsOf(linkedTexts({{path, text}})).startsWith("Send -> send"));
    }

    void refusesChainsAndKeywordsPastTheLimits()
    {
        QVERIFY(refusalOf("a.py", "form" + ".add()"_ba.repeated(5000)).message().contains("1000 links"));
        const Error nested =
            refusalOf("a.robot", "*** Test Cases ***\nT\n  " + "Run Keyword  "_ba.repeated(100'000) + "Log  a\n");
        QVERIFY(nested.message().contains("nested"));
        QCOMPARE(nested.line(), 3);
    }

    void findsTheNearestOfManyNamesakes()
    {
        QMap<QString, QString> texts = {
            {"helpers.py", "def prepare(): 'root'"},
            {"other/deep/test_it.py", "import helpers\ndef test_it():\n step('Go')\n helpers.prepare()"}};
        for (int folder = 0; folder < 20; ++folder) {
            texts[u"t%1/helpers.py"_s.arg(folder)] = u"def prepare(): 't%1'"_s.arg(folder);
            texts[u"t%1/test_it.py"_s.arg(folder)] = texts["other/deep/test_it.py"];
        }
        const LinkedCode code = linkedTexts(texts);
        QCOMPARE(code.steps.size(), 21U);
        for (const Step& step : code.steps)
            QCOMPARE(documentationOf(code, qPrintable(step.functions.value(0))),
                     step.testCase.section('/', 0, 0).replace("other", "root"));
    }

    void tellsManyPageObjectsApart()
    {
        QMap<QString, QString> texts;
        for (int page = 0; page < 20; ++page) {
            texts[u"pages/p%1.py"_s.arg(page)] =
                u"class Page%1:\n def submit(self): pass\n def load(self): pass\n def show%1(self): pass"_s.arg(page);
            texts[u"test_%1.py"_s.arg(page)] =
                u"def test_it(view):\n step('%1 pages')\n view.submit()\n view.load()\n view.show%1()"_s.arg(page);
        }
        const LinkedCode code = linkedTexts(texts);
        QCOMPARE(code.steps.size(), 20U);
        for (const Step& step : code.steps)
            QCOMPARE(step.functions.join(' '),
                     u"Page%1.submit Page%1.load Page%1.show%1"_s.arg(step.text.section(' ', 0, 0)));
    }

    void warnsOfAPatternThatBacktracks()
    {
        const LinkedCode code = linked(
            {{"steps.py", "from behave import *\nuse_step_matcher('re')\n@when(r'(\\w+\\s?)+ is done$')\ndef "
                          "done(context): pass\n@when(r'the clerk (.*)')\ndef acts(context): pass\n"},
             {"a.feature",
              "Feature: A\nScenario: B\nWhen the clerk opens the second delivery note of the day and is done!\n"}});
        QCOMPARE(code.steps.at(0).functions, QStringList{"steps.acts"});
        QCOMPARE(code.warnings.at(0).line(), 4);
        QVERIFY(code.warnings.at(0).message().contains("takes too long"));
    }
};

TL_TEST(LargeCodeTest)
#include "large_code_test.moc"

#include "core/corpus/writers.h"
#include "corpus/reading.h"
#include "support/testing.h"
#include "support/zip.h"

using namespace tl;
using namespace tl::testing;

namespace {

QStringList stepsOf(const FileContent& content)
{
    QStringList steps;
    for (const Step& step : content.corpus.steps)
        steps.append(step.testCase + (step.role == StepRole::Check ? " ? " : " > ") + step.text + " = " +
                     step.functions.join(' '));
    return steps;
}

QStringList functionsOf(const FileContent& content)
{
    QStringList functions;
    for (const Function& function : content.corpus.functions) {
        QStringList parameters;
        for (const Parameter& parameter : function.parameters)
            parameters.append(
                (QStringList{parameter.name, parameter.description} + parameter.values).join(' ').trimmed());
        functions.append(function.name + '(' + parameters.join("; ") + ") " + function.description);
    }
    return functions;
}

QByteArray workbook()
{
    const auto cell = [](const QByteArray& at, const QByteArray& text) {
        return QByteArray("<c r='" + at + "' t='inlineStr'><is><t>" + text + "</t></is></c>");
    };
    return zipped(
        {{"xl/workbook.xml",
          "<workbook xmlns:r='r'><sheets><sheet name='Steps' r:id='b'/><sheet name='Library' r:id='a'/>"
          "<sheet name='Old' state='hidden' r:id='c'/></sheets></workbook>"},
         {"xl/_rels/workbook.xml.rels", "<Relationships><Relationship Id='a' Type='x/worksheet' Target='/xl/one.xml'/>"
                                        "<Relationship Id='b' Type='x/worksheet' Target='sheets/two.xml'/>"
                                        "<Relationship Id='c' Type='x/worksheet' Target='one.xml'/>"
                                        "<Relationship Id='s' Type='x/sharedStrings' Target='s.xml'/></Relationships>"},
         {"xl/s.xml", "<sst><si><t/></si><si><r><t>Open </t></r><r><t>端口</t></r><rPh><t>duan</t></rPh></si></sst>"},
         {"xl/one.xml", "<worksheet><row>" + cell("A1", "Name") + cell("B1", "Description") + "</row><row>" +
                            cell("A2", "open") + "<c t='s'><v>1</v></c></row></worksheet>"},
         {"xl/sheets/two.xml", "<worksheet><row r='1'>" + cell("A1", "Sprint 4") + "</row><row r='3'>" +
                                   cell("B3", "Case") + cell("D3", "Step") + cell("AA3", "Functions") +
                                   "</row><row r='5'><c r='B5'><v>7</v></c><c r='D5' t='s'><v>1</v></c>" +
                                   cell("AA5", "open_x000D_\nwait") + "</row></worksheet>"}});
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void writesWhatItReads()
    {
        const QByteArray functions =
            "{\"description\":\"=Opens it.\",\"name\":\"Port.open\",\"parameters\":[{\"description\":"
            "\"How fast\",\"name\":\"speed\",\"values\":[\"10\",\"a|b\"]}]}\n";
        const QByteArray history =
            "{\"case\":\"a::t\",\"functions\":[\"Port.open\"],\"role\":\"check\",\"step\":\"Open {}\"}\n";
        QCOMPARE(functionsAsJsonLines(readAs("a.txt", functions).corpus.functions), functions);
        QCOMPARE(historyAsJsonLines(readAs("b", history).corpus.steps), history);
    }

    void warnsOfAnUnknownRole()
    {
        QCOMPARE(readAs("a.csv", "case,step,role\na,Go,Check\na,Stop,chekc\n").warnings.at(0).line(), 3);
        QCOMPARE(readAs("a.jsonl", "{\"case\":\"a\",\"step\":\"Go\",\"role\":\"act\"}").warnings.size(), 1U);
    }

    void namesTheLineOfABadRecord()
    {
        const auto lineOfError = [](const QByteArray& second) {
            return errorOf([&] { readAs("a.jsonl", "{\"case\":\"a\",\"step\":\"Go\"}\n" + second); }).line();
        };
        QCOMPARE(lineOfError("{\"case\":\"a\"}"), 2);
        QCOMPARE(lineOfError("{\"case\":\"a\",\"step\":7}"), 2);
        QCOMPARE(lineOfError("{\"case\":\"a\",\"step\":\"Go\",\"functions\":{}}"), 2);
    }

    void keepsQueriesOutOfTheHistory()
    {
        const QByteArray queries = "{\"step\":\"Go\",\"functions\":[\"f\"]}\n";
        QCOMPARE(readAs("q.jsonl", queries, {}, false).kind, SourceKind::Unknown);
        QCOMPARE(readAs("q.jsonl", queries, {SourceKind::History}, false).kind, SourceKind::Unknown);
        QVERIFY(errorOf([&] { readAs("q.jsonl", queries); }).message().contains("--as history"));
        QCOMPARE(stepsOf(readAs("q.jsonl", queries, {SourceKind::History})), QStringList{"q.jsonl::1 > Go = f"});
    }

    void readsListsInCells()
    {
        QCOMPARE(stepsOf(readAs("h.csv", "Functions,Step,Case\n\"a|b; c, d\ne\",Go,t1\n,Wait,\n")),
                 (QStringList{"t1 > Go = a b c d e", "t1 > Wait = "}));
        QCOMPARE(functionsOf(readAs(
                     "f.tsv", "name\tparameters\nf\ta, b\ng\ta: one, or two | b: three\nh\t[{\"name\":\"a\"}]\n")),
                 (QStringList{"f(a; b) ", "g(a one, or two; b three) ", "h(a) "}));
    }

    void readsOneRowForEachParameter()
    {
        QCOMPARE(functionsOf(readAs("f.csv", "Function,Description,Parameter,Parameter description,Values\n"
                                             "open,Opens,port,Which,\n,,mode,How,r|w\nclose,Closes,,,\n")),
                 (QStringList{"open(port Which; mode How r w) Opens", "close() Closes"}));
    }

    void readsATestManagersExport()
    {
        const QByteArray csv = "ID,Title,Steps,Steps (Step),Steps (Expected Result)\n"
                               "C1,Login,,\"1. Open it\n2. Sign in\",It greets\n,,,Leave,\n";
        QCOMPARE(stepsOf(readAs("cases.csv", csv)),
                 (QStringList{"Login > Open it = ", "Login > Sign in = ", "Login ? It greets = ", "Login > Leave = "}));
    }

    void followsTheUsersColumns()
    {
        const QByteArray csv = "Plan\nNr,Was,Womit\n1,Go,f\n";
        QVERIFY(errorOf([&] { readAs("a.csv", csv); }).message().contains("--column"));
        QCOMPARE(readAs("a.csv", csv, {}, false).warnings.size(), 1U);
        QCOMPARE(stepsOf(readAs("a.csv", csv, {.columns = {{"case", "nr"}, {"step", "Was"}, {"functions", "3"}}})),
                 QStringList{"1 > Go = f"});
        QCOMPARE(functionsOf(readAs("a.csv", csv, {.kind = SourceKind::Functions, .columns = {{"name", "3"}}})),
                 QStringList{"f() "});
        QVERIFY(errorOf([&] { readAs("a.csv", csv, {.columns = {{"step", "Wozu"}}}); }).message().contains("Wozu"));
        QVERIFY(errorOf([&] { readAs("a.csv", csv, {.columns = {{"step", "4"}}}); }).message().contains("no column 4"));
    }

    void readsEachSheetOfAWorkbook()
    {
        const FileContent content = readAs("a.xlsx", workbook());
        QCOMPARE(stepsOf(content), QStringList{"7 > Open 端口 = open wait"});
        QCOMPARE(content.corpus.steps.at(0).location.line, 5);
        QCOMPARE(functionsOf(content), QStringList{"open() Open 端口"});
        QVERIFY(readAs("a.xlsx", workbook(), {.sheet = "library"}).corpus.steps.empty());
    }

    void readsGlossaries()
    {
        const Corpus corpus =
            readAs("g.csv", "term,state,synonyms,definition\nport,,interface|端口,A socket\nthe,rejected,,\n").corpus;
        QCOMPARE(corpus.glossary.size(), 1U);
        QCOMPARE(corpus.glossary.at(0).terms, (QStringList{"port", "interface", "端口"}));
        QCOMPARE(corpus.documents.at(0).text, "port: A socket");
        QCOMPARE(readAs("g.txt", "delete = remove\n", {SourceKind::Glossary}).corpus.glossary.at(0).terms,
                 (QStringList{"delete", "remove"}));
    }
};

TL_TEST(RecordsTest)
#include "records_test.moc"

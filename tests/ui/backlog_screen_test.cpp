#include "core/importing/sample.h"
#include "ui/session/tool_settings.h"
#include "ui/support/small_project.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabWidget>
#include <QTextBlock>

using namespace tl;
using namespace tl::testing;

namespace {

/// The sample's backlog, with an editor that notes what it was asked to open.
struct Drafting : Driver {
    static constexpr int state = 2;
    static constexpr int calls = 2;

    Drafting()
    {
        QSettings().clear();
        ToolSettings{{}, 0}.save();
        useNotingEditor();
        open(createSample(files().path("sample")));
        go(Screen::Recommend);
        press(Qt::Key_B, Qt::ControlModifier);
    }

    void confirm()
    {
        click("confirm");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settle();
    }

    void typeCase(const QString& title, const QString& steps)
    {
        press(Qt::Key_N);
        type("caseTitle", title);
        type("caseText", steps);
        confirm();
    }

    void findFunction(const QString& words)
    {
        press(Qt::Key_F);
        type("stepFunctionsFilter", words);
        press(Qt::Key_Return);
    }

    QString draft() const { return find<QPlainTextEdit>("draftText").toPlainText(); }
    QString label(const QString& name) const { return find<QLabel>(name).text(); }
    QString focus() const { return QApplication::focusWidget()->objectName(); }
    QString opened() const { return takeOpenedPlace().section('/', -1); }
    QString savedPath() const { return files().path("sample/" + label("draftPath").section(' ', -1)); }
    QString stateOf(const QString& title) const
    {
        return column("backlogCases", state).value(column("backlogCases").indexOf(title));
    }
    qsizetype recordedSteps() const
    {
        return std::ranges::count_if(session().snapshot()->corpus->steps,
                                     [](const Step& step) { return step.testCase.startsWith("recorded::"); });
    }
};

const char* const stockCase = "1. Add 40 units of stock\n2. Verify that the stock level is 40";

} // namespace

class BacklogScreenTest : public QObject {
    Q_OBJECT

private slots:
    void listsTheCasesAndWhatTheLibraryLacks()
    {
        Drafting driver;
        QCOMPARE(driver.find<QTabWidget>("writingTabs").tabText(1), "Backlog (8)");
        QCOMPARE(driver.focus(), "backlogCases");
        QCOMPARE(driver.stateOf("Express delivery costs extra"), "Needs a function");
        QCOMPARE(driver.column("backlogGaps").first(), "Email the invoice as a PDF");
        QCOMPARE(driver.column("backlogGaps", 1).first(), "2");
        QCOMPARE(driver.window().size(), QSize(1280, 720));
        QVERIFY(driver.follow("backlogDetails", "cases.csv:2"));
        QCOMPARE(driver.opened(), "cases.csv:2");
        auto& menu = driver.find<QMenu>("exportMenu");
        emit menu.aboutToShow();
        QCOMPARE(menu.actions().first()->iconText(), u"Export “Manual cases” as CSV…"_s);

        driver.select("backlogGaps", "Email the invoice as a PDF");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.find<DetailView>("stepNote")
                    .toPlainText()
                    .startsWith(u"Email the invoice as a PDF · cases.csv:17\nNo function"_s));
        QVERIFY(!driver.find<QAction>("acceptStep").isEnabled());
        const auto marked = driver.find<QPlainTextEdit>("draftText").extraSelections();
        QVERIFY(!marked.isEmpty());
        QVERIFY(marked.first().cursor.selectedText().contains("Email the invoice"));
        QCOMPARE(driver.window().size(), QSize(1280, 720));
    }

    void backAndLinksFindTheTabAndTheCase()
    {
        Drafting driver;
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.focus(), "caseSteps");
        driver.session().go({Screen::Recommend, Link::Kind::Step, "Cancel the sales order"});
        driver.settle();
        QCOMPARE(driver.column("results", 1).first(), "sales.cancel_sales_order");
        driver.trigger("back");
        QCOMPARE(driver.focus(), "caseSteps");
        QCOMPARE(driver.column("caseSteps", 1).first(), "Add 50 units of stock");
        driver.trigger("back");
        QCOMPARE(driver.focus(), "backlogCases");
    }

    void settlesAStepFromTheKeyboard()
    {
        Drafting driver;
        driver.typeCase("Labels", "Add 40 units of stock\nPrint barcode labels");
        QCOMPARE(driver.label("caseProgress"), "1 step is open");
        driver.press(Qt::Key_Up);
        driver.press(Qt::Key_N);
        driver.findFunction("check_quarantine");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.focus(), "caseSteps");
        QVERIFY(driver.draft().contains("import check_quarantine"));

        driver.press(Qt::Key_V);
        driver.type("value_expected", "17");
        QVERIFY2(driver.draft().contains("17)"), qPrintable(driver.draft()));
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.label("caseProgress"), "Every step is settled");

        driver.findFunction("discontinue_product");
        driver.press(Qt::Key_Space);
        QCOMPARE(driver.column("caseSteps", Drafting::calls).last(), "check_quarantine, discontinue_product");
        driver.press(Qt::Key_Delete);
        QCOMPARE(driver.column("caseSteps", Drafting::calls).last(), "No call");
        driver.trigger("undo");
        QVERIFY(driver.draft().contains("discontinue_product("));

        const QString before = driver.draft();
        driver.open(driver.session().path());
        driver.press(Qt::Key_B, Qt::ControlModifier);
        driver.select("backlogCases", "Labels");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.draft(), before);
    }

    void draftsTheCaseThatWasAsked()
    {
        Drafting driver;
        driver.session().go({Screen::Recommend, Link::Kind::Step, stockCase});
        driver.settle();
        driver.select("results", "stock.check_reserved_stock", 1);
        driver.trigger("putInScript");
        driver.trigger("draftCase");
        driver.type("caseTitle", "Asked");
        driver.confirm();
        QCOMPARE(driver.column("caseSteps", Drafting::calls), (QStringList{"add_stock", "check_reserved_stock"}));
        QVERIFY(driver.draft().contains("def test_asked("));
    }

    void savesRunsAndRecordsACase()
    {
        Drafting driver;
        driver.typeCase("Stock adds up", stockCase);
        // The first step's function is chosen, and the second one's stays a guess.
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_F5);
        QCOMPARE(QString::fromUtf8(contentOf(driver.savedPath())).trimmed(), driver.draft().trimmed());
        driver.confirm();
        QCOMPARE(driver.label("draftVerdict"), "Passed");
        QVERIFY(driver.find<QPlainTextEdit>("draftOutput").toPlainText().contains("1 passed"));
        QCOMPARE(driver.recordedSteps(), 1);
        const int line = driver.find<QPlainTextEdit>("draftText").textCursor().blockNumber() + 1;
        driver.press(Qt::Key_E);
        QCOMPARE(driver.opened(), u"%1:%2"_s.arg(QFileInfo(driver.savedPath()).fileName()).arg(line));

        const QString saved = driver.savedPath();
        driver.press(Qt::Key_Escape);
        QCOMPARE(driver.stateOf("Stock adds up"), "Saved");
        driver.trigger("undo");
        QCOMPARE(driver.stateOf("Stock adds up"), "Ready");
        QCOMPARE(driver.recordedSteps(), 0);
        QVERIFY(QFile::exists(saved));
    }

    void neverOverwrites()
    {
        Drafting driver;
        driver.typeCase("Stock adds up", stockCase);
        const QString taken = driver.files().path("sample/tests/test_stock.py");
        const QByteArray theirs = contentOf(taken);
        presetFileDialog({taken});
        driver.trigger("saveDraftAs");
        QVERIFY(driver.takeError().contains(taken));
        QCOMPARE(contentOf(taken), theirs);
        QCOMPARE(driver.recordedSteps(), 0);

        driver.trigger("saveDraft");
        const QString first = driver.savedPath();
        const QByteArray firstText = contentOf(first);
        driver.trigger("noCode");
        driver.trigger("saveDraft");
        QVERIFY(driver.savedPath() != first);
        QCOMPARE(contentOf(first), firstText);
    }

    void aFailureLeadsToFaults()
    {
        Drafting driver;
        driver.typeCase("Stock is lost", "Add 40 units of stock\nVerify that the stock level is 39");
        driver.press(Qt::Key_F5);
        driver.confirm();
        QCOMPARE(driver.label("draftVerdict"), "Failed");
        QVERIFY(driver.label("draftRemark").contains("is 40, not 39"));
        QVERIFY(driver.find<DetailView>("stepNote").toPlainText().startsWith("Verify that the stock level"));
        driver.press(Qt::Key_F7);
        driver.confirm();
        QVERIFY(driver.find("faultsPage").isVisible());
        QVERIFY(
            driver.find<DetailView>("testDetails").toPlainText().section('\n', 0, 0).endsWith("test_stock_is_lost"));
        QVERIFY(driver.follow("testDetails", u"✎"_s));
        QVERIFY(driver.opened().startsWith("stock.py:"));
    }

    void anEmptyBacklogSaysWhatItNeeds()
    {
        Driver driver;
        createSmallProject(driver);
        driver.go(Screen::Recommend);
        driver.press(Qt::Key_B, Qt::ControlModifier);
        presetFileDialog({driver.files().write("cases.csv", "Title,Steps\nTunnel,Create a static tunnel\n")});
        driver.press(Qt::Key_Space);
        driver.click("confirm");
        QVERIFY(driver.find("backlogCases").isVisible());
        QCOMPARE(driver.column("backlogCases"), QStringList{"Tunnel"});
    }
};

TL_TEST(BacklogScreenTest)
#include "backlog_screen_test.moc"

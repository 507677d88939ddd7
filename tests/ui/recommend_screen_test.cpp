#include "core/workspace/snapshot.h"
#include "support/testing.h"
#include "ui/graph/graph_canvas.h"
#include "ui/support/small_project.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/dialogs.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace tl;
using namespace tl::testing;

namespace {

QStringList results(const Driver& driver)
{
    return driver.column("results", 1);
}

std::size_t stepsOf(const Driver& driver)
{
    return driver.session().snapshot()->corpus->steps.size();
}

struct Asking : Driver {
    explicit Asking(const QString& query)
    {
        createSmallProject(*this);
        go(Screen::Recommend);
        type("query", query);
    }
};

} // namespace

class RecommendScreenTest : public QObject {
    Q_OBJECT

private slots:
    void answersAsTheUserTypes()
    {
        Asking driver("Delete the static tun");
        QCOMPARE(results(driver).first(), "net.delete_tunnel");
        QVERIFY(driver.find<QLabel>("remarks").text().contains("“tun” is read as “tunnel”"));
        QVERIFY(driver.find("chip:static tunnel").isVisible());
        QVERIFY(driver.find<DetailView>("resultDetails").toPlainText().contains("Delete the static tunnel again"));
        driver.type("query", "xylophone");
        QCOMPARE(results(driver), QStringList());
    }

    void listsPathsAndShowsThemInTheGraph()
    {
        Asking driver("Create a static tunnel");
        QCOMPARE(driver.column("paths").first(), "Description");
        QVERIFY(driver.column("paths", 1).contains("static tunnel → Create a static tunnel to the peer"));
        driver.click("follow_history");
        QVERIFY(!driver.column("paths").contains("Past steps"));
        driver.find<QComboBox>("ranker").setCurrentText("tokter");
        driver.settle();
        QCOMPARE(driver.column("paths", 2).first(), "1.000");

        driver.select("results", "net.create_tunnel", 1);
        driver.trigger("showInGraph");
        const Exploration& shown = driver.find<GraphCanvas>("graphCanvas").exploration();
        QVERIFY(std::ranges::any_of(shown.nodes(), [&](const PlacedNode& node) {
            return shown.graph().node(node.id).name == "net.create_tunnel";
        }));
        driver.trigger("back");
        QCOMPARE(driver.find<QPlainTextEdit>("query").toPlainText(), "Create a static tunnel");
    }

    void copiesACallByKeyboard()
    {
        Asking driver("Create a static tunnel");
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Return);
        QCOMPARE(QGuiApplication::clipboard()->text(), "net.create_tunnel(mtu)");
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.find("query").hasFocus());
    }

    void learnsFromUseThisAndUndoesIt()
    {
        Asking driver("Flap the <b>route</b>");
        driver.select("results", "net.check_route", 1);
        driver.trigger("useThis");
        QCOMPARE(stepsOf(driver), 5U);
        driver.type("query", "flap");
        QCOMPARE(results(driver), QStringList{"net.check_route"});
        QVERIFY(driver.find<DetailView>("resultDetails").toPlainText().contains("Flap the <b>route</b>"));
        driver.trigger("undo");
        QCOMPARE(stepsOf(driver), 4U);
        QCOMPARE(results(driver), QStringList());
    }

    void anyFunctionCanBeTheAnswerAndIsThenContext()
    {
        Asking driver("Purge the conduit");
        QCOMPARE(driver.find<QLabel>("confidence").text(), "Nothing fits");
        driver.trigger("pickOther");
        driver.type("allFunctionsFilter", "delete");
        driver.click("confirm");
        QCOMPARE(results(driver).first(), "net.delete_tunnel");
        driver.type("query", "Purge the other conduit");
        QVERIFY(driver.column("paths").contains("Earlier steps"));
        driver.trigger("forgetContext");
        QVERIFY(!driver.column("paths").contains("Earlier steps"));
    }

    void keepsWithinAModule()
    {
        Asking driver("Add a route");
        driver.type("within", "host");
        QCOMPARE(results(driver), QStringList());
        driver.find<QLineEdit>("within").setText("net");
        driver.settle();
        QCOMPARE(results(driver).first(), "net.add_route");
    }

    void makesAnUnknownWordAConcept()
    {
        Asking driver("Delete the conduit");
        driver.click("chip:+ conduit");
        QVERIFY(driver.session().snapshot()->graph.find({NodeKind::Concept, "conduit"}));
        QVERIFY(driver.find("chip:conduit").isVisible());
    }

    void turnsACaseIntoAScript()
    {
        Asking driver("1. Create a static tunnel\n2. Add a route\n");
        QCOMPARE(results(driver).first(), "net.add_route");
        driver.select("results", "net.check_route", 1);
        driver.trigger("putInScript");
        driver.trigger("copyScript");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "# Create a static tunnel\nnet.create_tunnel(mtu)\n\n# Add a route\nnet.check_route()\n");
        driver.trigger("useAll");
        QCOMPARE(stepsOf(driver), 6U);
    }

    void evaluatesAndLeadsToTheHardestStep()
    {
        Asking driver({});
        driver.go(Screen::Evaluate);
        presetFileDialog(
            {driver.files().write("queries.jsonl", R"({"step": "Delete a tunnel", "functions": ["net.delete_tunnel"]}
{"step": "Xylophone", "functions": ["net.add_route"]})")});
        driver.trigger("evaluateFile");
        QCOMPARE(driver.column("rankers").size(), 5);
        QCOMPARE(driver.column("rankers", 2).first(), "0.500");
        QCOMPARE(driver.column("bands", 1).last(), "Nothing fits");
        QCOMPARE(driver.column("strategies").size(), 14);
        presetFileDialog({driver.files().path("evaluation.json")});
        driver.trigger("exportEvaluation");
        QCOMPARE(QJsonDocument::fromJson(contentOf(driver.files().path("evaluation.json")))["queries"], 2);

        driver.select("misses", "Xylophone", 1);
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.find<QPlainTextEdit>("query").toPlainText(), "Xylophone");

        driver.go(Screen::Evaluate);
        driver.press(Qt::Key_F5);
        QVERIFY(driver.find<QLabel>("evaluationSummary").text().contains("held out"));
    }
};

TL_TEST(RecommendScreenTest)
#include "recommend_screen_test.moc"

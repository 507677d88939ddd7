#include "ui/graph/graph_canvas.h"
#include "ui/support/small_project.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/dialogs.h"

using namespace tl;
using namespace tl::testing;

class GraphScreenTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;

    GraphCanvas& canvas() const { return m_driver->find<GraphCanvas>("graphCanvas"); }
    QString details() const { return m_driver->find<DetailView>("graphDetails").toPlainText(); }
    QStringList drawn() const
    {
        QStringList names;
        for (const PlacedNode& node : canvas().exploration().nodes())
            names.append(canvas().exploration().graph().node(node.id).name);
        return names;
    }
    QRectF boxOf(const QString& name) const { return canvas().exploration().nodes().at(drawn().indexOf(name)).box; }
    QPoint pointOf(const QString& name) const { return canvas().onScreen(boxOf(name)).center().toPoint(); }
    void search(const QString& words) const { m_driver->type("nodeSearch", words + '\n'); }

private slots:
    void init()
    {
        m_driver = std::make_unique<Driver>();
        createSmallProject(*m_driver);
        m_driver->go(Screen::Graph);
    }

    void cleanup() { m_driver.reset(); }

    void searchesExpandsAndCollapses()
    {
        search("static tun");
        const QStringList neighbourhood = drawn();
        QCOMPARE(neighbourhood.first(), "static tunnel");
        QVERIFY(neighbourhood.contains("net.create_tunnel") && !neighbourhood.contains("mtu"));

        const QRectF centre = boxOf("static tunnel");
        QTest::mouseDClick(&canvas(), Qt::LeftButton, {}, pointOf("net.create_tunnel"));
        QVERIFY(drawn().contains("mtu"));
        QCOMPARE(boxOf("static tunnel"), centre);
        QVERIFY(details().contains("Create a static tunnel."));
        m_driver->press(Qt::Key_Return);
        QCOMPARE(drawn(), neighbourhood);
    }

    void dragsZoomsAndMovesByKeyboard()
    {
        search("static tunnel");
        const QPoint start = pointOf("static tunnel");
        QTest::mousePress(&canvas(), Qt::LeftButton, {}, start);
        QTest::mouseMove(&canvas(), start + QPoint(0, 40));
        QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, start + QPoint(0, 40));
        QCOMPARE(pointOf("static tunnel"), start + QPoint(0, 40));

        const double width = canvas().onScreen(boxOf("static tunnel")).width();
        m_driver->press(Qt::Key_Plus);
        QCOMPARE(canvas().onScreen(boxOf("static tunnel")).width(), 1.25 * width);
        m_driver->press(Qt::Key_Left);
        QVERIFY(canvas().exploration().find(canvas().selection()->node)->box.right() < boxOf("static tunnel").left());
    }

    void theLegendFilters()
    {
        search("static tunnel");
        m_driver->click("functionLegend");
        QVERIFY(!drawn().contains("net.create_tunnel") && drawn().contains("tunnel"));
        m_driver->click("hyponymLegend");
        QVERIFY(!drawn().contains("tunnel"));
        m_driver->click("functionLegend");
        QVERIFY(drawn().contains("net.create_tunnel"));
    }

    void explainsAnEdgeAndRemovesItForGood()
    {
        search("static tunnel");
        m_driver->select("neighbours", "net.delete_tunnel");
        QVERIFY(details().contains(u"“Delete a static tunnel.”"_s));
        m_driver->press(Qt::Key_Delete);
        QVERIFY(!drawn().contains("net.delete_tunnel"));
        m_driver->trigger("undo");
        QVERIFY(drawn().contains("net.delete_tunnel"));
        m_driver->trigger("redo");

        m_driver->session().requestImport({m_driver->files().write("more.txt", "Every static tunnel has two ends.")});
        m_driver->settle();
        m_driver->go(Screen::Graph);
        QVERIFY(drawn().contains("net.create_tunnel") && !drawn().contains("net.delete_tunnel"));
    }

    void showsPathsAndGoesBack()
    {
        search("routing table");
        m_driver->session().go({.screen = Screen::Graph,
                                .name = "a tunnel",
                                .paths = {{{Link::Kind::Concept, "tunnel"},
                                           {Link::Kind::Parameter, "mtu"},
                                           {Link::Kind::Function, "net.create_tunnel"}}}});
        QCOMPARE(drawn(), (QStringList{"tunnel", "mtu", "net.create_tunnel"}));
        m_driver->trigger("back");
        QCOMPARE(drawn().first(), "routing table");
        m_driver->trigger("forward");
        QCOMPARE(canvas().exploration().query()->text, "a tunnel");
    }

    void opensOnAnOverview()
    {
        QVERIFY(m_driver->find("topics").isVisible() && !canvas().isVisible());
        const QString topic = m_driver->column("topics").value(0);
        m_driver->select("topics", topic);
        m_driver->press(Qt::Key_Return);
        QCOMPARE(drawn().first(), topic);
        m_driver->trigger("back");
        QVERIFY(m_driver->find("topics").isVisible());
    }

    void showsThePathsBetweenTwoNodes()
    {
        search("net.create_tunnel");
        m_driver->type("pathSearch", "net.delete_tunnel\n");
        QCOMPARE(drawn().first(), "net.create_tunnel");
        QCOMPARE(drawn().last(), "net.delete_tunnel");
        QVERIFY(boxOf("net.create_tunnel").right() < boxOf("static tunnel").left());
        QVERIFY(boxOf("static tunnel").right() < boxOf("net.delete_tunnel").left());
    }

    void exports()
    {
        search("static tunnel");
        const auto exported = [this](const QString& action) {
            presetFileDialog({m_driver->files().path(action)});
            m_driver->trigger(action);
            return contentOf(m_driver->files().path(action));
        };
        QVERIFY(exported("exportSvg").contains(">net.create_tunnel<"));
        QVERIFY(QImage::fromData(exported("exportPng")).width() > canvas().exploration().bounds().width());
        QVERIFY(exported("exportGraphml").contains("net.check_route"));
    }
};

TL_TEST(GraphScreenTest)
#include "graph_screen_test.moc"

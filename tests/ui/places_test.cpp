#include "core/importing/sample.h"
#include "ui/session/places.h"
#include "ui/support/driver.h"
#include "ui/widgets/detail_view.h"

#include <QDesktopServices>
#include <QRegularExpression>
#include <QTableView>
#include <QUrl>

using namespace tl;
using namespace tl::testing;

class PlacesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;
    QList<QUrl> m_givenToDesktop;

    /// The text of the line that the editor was asked to open.
    QString openedLine() const
    {
        const QString place = m_driver->takeOpenedPlace();
        const QString text = QString::fromUtf8(contentOf(place.section(':', 0, -2)));
        return text.split('\n').value(place.section(':', -1).toInt() - 1);
    }
    QString pressE(Qt::KeyboardModifiers modifiers = {}) const
    {
        m_driver->press(Qt::Key_E, modifiers);
        return openedLine();
    }
    /// Selects a table's first row, and returns its text in the column.
    QString selectFirst(const QString& table, int column = 0) const
    {
        const QString text = m_driver->column(table, column).value(0);
        m_driver->reveal(table);
        m_driver->select(table, text, column);
        return text;
    }
    QString followPlace(const QString& view, const QString& pattern) const
    {
        const QString text = m_driver->find<DetailView>(view).toPlainText();
        return m_driver->follow(view, QRegularExpression(pattern).match(text).captured()) ? openedLine() : QString();
    }
    void openSample() const { m_driver->open(createSample(m_driver->files().path("sample"))); }
    void go(const Link& link) const
    {
        m_driver->session().go(link);
        m_driver->settle();
    }

public slots:
    void takeUrl(const QUrl& url) { m_givenToDesktop.append(url); }

private slots:
    void init()
    {
        m_driver = std::make_unique<Driver>();
        m_driver->useNotingEditor();
    }

    void cleanup() { m_driver.reset(); }

    void onSources()
    {
        const Scratch& files = m_driver->files();
        files.write("team/bad.jsonl", "\n{broken");
        files.write("team/net.py", "\ndef open_port(): pass");
        files.write("team/test_a.py",
                    "import net\ndef test_port(x):\n step('Open')\n net.open_port()\n x.sing_aloud()");
        m_driver->createProject({files.path("team")});
        for (const auto& [table, line] :
             {std::pair("sourceWarnings", "{broken"), std::pair("sourceTests", "def test_port(x):"),
              std::pair("sourceSteps", " step('Open')"), std::pair("sourceUnresolved", " x.sing_aloud()"),
              std::pair("sourceFunctions", "def open_port(): pass")}) {
            selectFirst(table);
            QCOMPARE(pressE(), line);
        }
    }

    void inAnError()
    {
        m_driver->createProject({m_driver->files().write("bad.jsonl", "{\"name\": \"f\"}\n{broken")});
        m_driver->click("editErrorLine");
        QCOMPARE(openedLine(), "{broken");
    }

    void onConcepts()
    {
        openSample();
        go({Screen::Concepts, Link::Kind::Concept, "storage bin"});
        m_driver->select("contexts", "manual.en.md", 3);
        const QString line = pressE();
        QVERIFY2(line.contains("storage bin", Qt::CaseInsensitive), qPrintable(line));
    }

    void onGraph()
    {
        openSample();
        go({Screen::Graph, Link::Kind::Function, "sales.cancel_sales_order"});
        m_driver->find("graphCanvas").setFocus();
        QVERIFY(pressE().startsWith("def cancel_sales_order("));
        QVERIFY(followPlace("graphDetails", R"(\S+sales\.py:\d+)").startsWith("def cancel_sales_order("));
        m_driver->select("neighbours", "Cancel the sales order");
        QVERIFY(pressE().contains("Cancel the sales order"));
    }

    void onRecommend()
    {
        openSample();
        go({Screen::Recommend, Link::Kind::Step, "Cancel the sales order"});
        selectFirst("results", 1);
        QVERIFY(pressE().startsWith("def cancel_sales_order("));
        QVERIFY(followPlace("resultDetails", R"(\S+test_\w+\.py:\d+)").contains("Cancel the"));
        m_driver->reveal("uses");
        const QString step = selectFirst("uses", 2);
        QVERIFY(pressE().contains(step));
    }

    void inTheBacklog()
    {
        openSample();
        go({Screen::Recommend, Link::Kind::Case});
        const QString gap = selectFirst("backlogGaps");
        QVERIFY(pressE().contains(gap));
        const QString title = selectFirst("backlogCases");
        QVERIFY(pressE().contains(title));
        m_driver->press(Qt::Key_Return);
        const QString function = selectFirst("stepFunctions");
        QVERIFY(pressE(Qt::ShiftModifier).startsWith("def " + function.section('.', -1)));
    }

    void onEvaluate()
    {
        openSample();
        m_driver->go(Screen::Evaluate);
        m_driver->press(Qt::Key_F5);
        const QString step = selectFirst("misses", 1);
        QVERIFY(pressE().contains(step));
    }

    void onlyAnOfficeFileGoesToTheDesktop()
    {
        m_driver->createProject();
        QDesktopServices::setUrlHandler("file", this, "takeUrl");
        const QString workbook = m_driver->files().write("cases.XLSX", "PK");
        openPlace(m_driver->session(), Location{workbook, 7});
        openPlace(m_driver->session(), Location{m_driver->files().write("run.sh", "first\nsecond")});
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_givenToDesktop, QList{QUrl::fromLocalFile(workbook)});
        QCOMPARE(openedLine(), "first");
    }

    void saysThatAFileIsGone()
    {
        m_driver->createProject();
        openPlace(m_driver->session(), Location{m_driver->files().path("gone.py"), 3});
        QVERIFY(m_driver->takeError().startsWith("The file is no longer there."));
    }
};

TL_TEST(PlacesTest)
#include "places_test.moc"

#include "core/workspace/snapshot.h"
#include "ui/support/small_project.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

using namespace tl;
using namespace tl::testing;

class ConceptsScreenTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;

    QString currentTerm() const { return m_driver->find<QLabel>("termTitle").text(); }
    QString stateOf(const QString& term) const
    {
        return m_driver->column("candidates", 1).value(m_driver->column("candidates").indexOf(term));
    }
    Review savedReview() const
    {
        ProjectFile project = ProjectFile::open(m_driver->projectPath());
        return loadSnapshot(project)->review;
    }
    bool isInGraph(const QString& term) const
    {
        return m_driver->session().snapshot()->graph.find({NodeKind::Concept, term}).has_value();
    }

private slots:
    void init()
    {
        m_driver = std::make_unique<Driver>();
        createSmallProject(*m_driver);
        m_driver->go(Screen::Concepts);
    }

    void cleanup() { m_driver.reset(); }

    void showsATermInContext()
    {
        m_driver->select("candidates", "static tunnel");
        QVERIFY(m_driver->column("contexts", 1).contains("static tunnels"));
        QVERIFY(m_driver->column("contexts", 2).contains("joins two routers."));
        const QString details = m_driver->find<DetailView>("termDetails").toPlainText();
        QVERIFY(details.contains("net.create_tunnel"));
        QVERIFY(details.contains("Delete the static tunnel again"));
    }

    void oneKeyDecidesAndMovesOn()
    {
        const QStringList terms = m_driver->column("candidates");
        QCOMPARE(currentTerm(), terms[0]);
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_S, Qt::Key_R})
            m_driver->press(key);
        QCOMPARE(currentTerm(), terms[3]);
        QCOMPARE(savedReview().decisions,
                 (std::vector<Decision>{{terms[0], TermState::Accepted}, {terms[2], TermState::Rejected}}));
        QVERIFY(!isInGraph(terms[2]));

        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(currentTerm(), terms[2]);
        QCOMPARE(savedReview().decisions.size(), 1);
        m_driver->press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(stateOf(terms[2]), "Rejected");
        QTRY_VERIFY(m_driver->find<QLabel>("reviewVerdict").text().contains("50% were accepted"));
    }

    void keysDoNotWaitForTheGraph()
    {
        const QStringList terms = m_driver->column("candidates");
        QTest::keyClicks(QApplication::focusWidget(), "aar");
        QCOMPARE(m_driver->column("candidates", 1).first(3), (QStringList{"Accepted", "Accepted", "Rejected"}));
        QCOMPARE(currentTerm(), terms[3]);
        m_driver->settle();
        QCOMPARE(savedReview().decisions.size(), 3);
    }

    void aSelectionIsOneDecision()
    {
        m_driver->press(Qt::Key_Down, Qt::ShiftModifier);
        m_driver->press(Qt::Key_Down, Qt::ShiftModifier);
        m_driver->press(Qt::Key_R);
        QCOMPARE(savedReview().decisions.size(), 3);
        QCOMPARE(currentTerm(), m_driver->column("candidates")[3]);
        m_driver->trigger("undo");
        QCOMPARE(savedReview().decisions.size(), 0);
    }

    void filtersAndOrders()
    {
        m_driver->find<QComboBox>("lengthFilter").setCurrentText("Phrases");
        m_driver->type("candidatesFilter", "tunnel");
        QCOMPARE(m_driver->column("candidates"), QStringList{"static tunnel"});
        m_driver->find<QSpinBox>("frequencyFilter").setValue(100);
        QCOMPARE(m_driver->column("candidates"), QStringList());

        m_driver->session().go({Screen::Concepts, Link::Kind::Concept, "Routes"});
        QCOMPARE(currentTerm(), "route");
        m_driver->find<QComboBox>("termOrder").setCurrentText("Most useful first");
        const QStringList worths = m_driver->column("candidates", 6);
        QVERIFY(std::ranges::is_sorted(worths, std::greater(), [](const QString& worth) { return worth.toDouble(); }));
        QVERIFY(worths.first().toDouble() > worths.last().toDouble());

        m_driver->select("candidates", "route");
        m_driver->press(Qt::Key_A);
        m_driver->find<QComboBox>("stateFilter").setCurrentText("Accepted");
        QCOMPARE(m_driver->column("candidates"), QStringList{"route"});
    }

    void addsATermAndRelatesIt()
    {
        m_driver->press(Qt::Key_N);
        m_driver->type("answer", "<i>Pipe</i>");
        m_driver->click("confirm");
        QCOMPARE(currentTerm(), "<i>Pipe</i>");
        QCOMPARE(stateOf("<i>Pipe</i>"), "Added");

        m_driver->select("candidates", "route");
        m_driver->trigger("addRelation");
        m_driver->type("answer", "<i>Pipe</i>");
        m_driver->click("confirm");
        QCOMPARE(savedReview().relations.at(0).kind, RelationKind::Synonym);
        QVERIFY(m_driver->follow("termDetails", "<i>Pipe</i>"));
        QCOMPARE(currentTerm(), "<i>Pipe</i>");
        QVERIFY(m_driver->follow("termDetails", u"×"_s));
        QVERIFY(!m_driver->follow("termDetails", "route"));
    }

    void mergesAConflictingFile()
    {
        for (const char* term : {"static tunnel", "route"}) {
            m_driver->select("candidates", term);
            m_driver->press(Qt::Key_A);
        }
        presetFileDialog({m_driver->files().write(
            "theirs.csv", "term,state,synonyms\nstatic tunnel,rejected,\nroute,rejected,\nrouting table,accepted,\n")});
        m_driver->trigger("mergeReview");
        QCOMPARE(m_driver->column("conflicts"), (QStringList{"static tunnel", "route"}));
        m_driver->select("conflicts", "route");
        m_driver->trigger("takeTheirs");
        m_driver->click("confirm");
        QCOMPARE(stateOf("static tunnel"), "Accepted");
        QCOMPARE(stateOf("route"), "Rejected");
        QCOMPARE(stateOf("routing table"), "Accepted");

        presetFileDialog({m_driver->files().path("ours.csv")});
        m_driver->trigger("exportReview");
        QVERIFY(contentOf(m_driver->files().path("ours.csv")).contains("\nroute,rejected,"));
        m_driver->trigger("undo");
        QCOMPARE(stateOf("route"), "Accepted");
        QCOMPARE(savedReview().decisions.size(), 2);
    }

    void aBadFileIsExplained()
    {
        presetFileDialog({m_driver->files().write("theirs.csv", "term,state\nroute,accepted\ntunnel,perhaps\n")});
        m_driver->trigger("mergeReview");
        QVERIFY(m_driver->takeError().contains("theirs.csv, line 3"));
        QCOMPARE(savedReview().decisions.size(), 0);
    }
};

TL_TEST(ConceptsScreenTest)
#include "concepts_screen_test.moc"

#include "ui/session/tool_settings.h"
#include "ui/support/small_project.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/dialogs.h"

#include <QLabel>

using namespace tl;
using namespace tl::testing;

class QuestionsScreenTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;
    const QString m_question = u"Does “gateway” mean “route”?"_s;

    QString effect() const { return m_driver->find<QLabel>("reviewEffect").text(); }
    const Review& review() const { return m_driver->session().snapshot()->review; }
    void goToQuestion()
    {
        m_driver->press(Qt::Key_Q);
        m_driver->select("questions", m_question);
    }

private slots:
    void init()
    {
        m_driver = std::make_unique<Driver>();
        createSmallProject(*m_driver);
        m_driver->session().requestImport({m_driver->files().write(
            "backlog.jsonl", R"({"case": "m", "step": "Add a gateway over the link", "functions": []}
{"case": "m", "step": "Look for the gateway", "functions": []}
{"case": "m", "step": "Add a gateway", "functions": []})")});
        m_driver->settle();
        m_driver->go(Screen::Concepts);
    }

    void cleanup() { m_driver.reset(); }

    void oneKeyAnswersAndTheEffectIsShown()
    {
        goToQuestion();
        const QString evidence = m_driver->find<DetailView>("questionDetails").toPlainText();
        QVERIFY(evidence.contains("Look for the gateway") && evidence.contains("Add a route over the tunnel"));
        m_driver->press(Qt::Key_Y);
        QCOMPARE(review().relations.size(), 1U);
        QVERIFY(!m_driver->column("questions").contains(m_question));
        QVERIFY2(effect().startsWith(u"“gateway” means “route”: Of 7 steps"_s), qPrintable(effect()));

        m_driver->trigger("undoDecision");
        QVERIFY(review().relations.empty());
        QVERIFY(m_driver->find<DetailView>("questionDetails").toPlainText().startsWith(m_question));
        m_driver->trigger("redo");
        m_driver->trigger("listChanges");
        QVERIFY(m_driver->column("changedSteps", 1).contains("Look for the gateway"));
    }

    void noIsRemembered()
    {
        goToQuestion();
        m_driver->press(Qt::Key_N);
        QCOMPARE(review().dismissals.size(), 1U);
        QVERIFY(!m_driver->column("questions").contains(m_question));
        QVERIFY(effect().endsWith("No step got another answer."));
    }

    void followsAFileOfDecisions()
    {
        const QString file = m_driver->files().path("decisions.txt");
        presetFileDialog({file});
        m_driver->trigger("followDecisions");
        goToQuestion();
        m_driver->press(Qt::Key_Y);
        QCOMPARE(contentOf(file), "gateway | synonym | route\n");
        m_driver->trigger("undo");
        QCOMPARE(contentOf(file), "");

        m_driver->files().write("decisions.txt", "tunnel | rejected\n");
        QTRY_COMPARE_WITH_TIMEOUT(review().decisions.size(), 1U, patienceMs);
        m_driver->files().write("decisions.txt", "nonsense\n");
        QTRY_VERIFY_WITH_TIMEOUT(m_driver->find<Banner>("decisionFileBanner").text().contains("decisions.txt:1"),
                                 patienceMs);
    }

    void opensAnOccurrenceAtItsLine()
    {
        const ToolSettings usual = ToolSettings::load();
        const auto restore = qScopeGuard([&] { usual.save(); });
        ToolSettings{"cp {file} " + m_driver->files().path("line{line}"), 0}.save();
        m_driver->select("candidates", "routing table");
        m_driver->select("contexts", "refuses updates.", 2);
        m_driver->press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(contentOf(m_driver->files().path("line3")).startsWith("A static tunnel"), patienceMs);
    }
};

TL_TEST(QuestionsScreenTest)
#include "questions_screen_test.moc"

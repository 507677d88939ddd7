#include "ui/evaluate/evaluate_page.h"

#include "core/base/output.h"
#include "core/writing/evaluate.h"
#include "ui/evaluate/evaluation_charts.h"
#include "ui/session/places.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/table_panel.h"

#include <QHeaderView>
#include <QJsonDocument>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace tl {

EvaluatePage::EvaluatePage(Session& session)
    : Page(session, Screen::Evaluate), m_summary(headingLabel()), m_banner(new Banner("evaluationBanner")),
      m_export(scopedAction(this, "exportEvaluation", "export", Tr::tr("Export the evaluation as JSON…"), {},
                            [this] { exportJson(); })),
      m_evaluating(session.jobs(), this)
{
    m_summary->setObjectName("evaluationSummary");
    QAction* history = scopedAction(this, "evaluateHistory", "play", Tr::tr("Evaluate on the history"), Qt::Key_F5,
                                    [this] { evaluate({}); });
    QAction* file =
        scopedAction(this, "evaluateFile", "file", Tr::tr("Use a file of queries…"), {}, [this] { evaluateFile(); });
    connect(&m_evaluating, &Task::cancelled, this, &EvaluatePage::showState);
    connect(&m_evaluating, &Task::failed, this, [this](const Error& error) {
        showError(this, error);
        showState();
    });

    auto* bar = new QWidget;
    rowOf({m_summary, nullptr, toolButton(history, Qt::ToolButtonTextBesideIcon),
           toolButton(file, Qt::ToolButtonTextBesideIcon), toolButton(m_export)},
          bar);
    columnOf({bar, m_banner}, content());
}

void EvaluatePage::refresh(Topics)
{
    showState();
}

void EvaluatePage::showState()
{
    const KnowledgePtr& knowledge = session().snapshot();
    if (!knowledge) {
        showLoading();
    } else if (m_result) {
        if (m_measured.lock() != knowledge)
            m_banner->say(Banner::Tone::Note, Tr::tr("The project has changed since these figures were measured."),
                          Tr::tr("Evaluate again"), [this] { evaluate(m_result->queryFile); });
        else
            m_banner->say(Banner::Tone::Warning,
                          m_result->warnings.empty() ? QString() : m_result->warnings.back().text());
        showContent();
    } else if (m_evaluating.isRunning()) {
        showEmpty("evaluate", Tr::tr("Evaluating…"), {});
    } else if (knowledge->corpus->functions.empty()) {
        showEmpty("evaluate", Tr::tr("Nothing to evaluate yet"),
                  Tr::tr("Import test functions, and past tests whose steps use them."), importButtons());
    } else {
        showEmpty("evaluate", Tr::tr("How good are the recommendations here?"),
                  Tr::tr("Testloom hides a quarter of your test files, learns from the rest, and checks what it "
                         "recommends for the hidden steps. The project does not change."),
                  {{Tr::tr("Evaluate on the history"), [this] { evaluate({}); }},
                   {Tr::tr("Use a file of queries…"), [this] { evaluateFile(); }}});
    }
}

void EvaluatePage::evaluateFile()
{
    const QString path = askFileToOpen(this, Tr::tr("Queries, with the functions that each wants"),
                                       u"JSON Lines (*.jsonl *.json *.jsonl.gz);;"_s + Tr::tr("All files (*)"));
    if (!path.isEmpty())
        evaluate(path);
}

void EvaluatePage::evaluate(const QString& queryFile)
{
    const KnowledgePtr knowledge = session().snapshot();
    if (!knowledge)
        return;
    m_evaluating.start(
        Tr::tr("Evaluating"),
        [knowledge, queryFile](const Progress& progress) {
            return std::make_shared<const ProjectEvaluation>(evaluateProject(*knowledge, queryFile, progress));
        },
        [this, knowledge](const std::shared_ptr<const ProjectEvaluation>& result) {
            m_result = result;
            m_measured = knowledge;
            showEvaluation();
            showState();
        });
    showState();
}

void EvaluatePage::showEvaluation()
{
    const EvaluationPtr evaluation(m_result, &m_result->evaluation);
    m_summary->setText(describeQueries(*m_result));

    TablePanel* misses = missTable(evaluation);
    connect(misses, &TablePanel::rowActivated, this, [this, evaluation](int row) {
        session().go({Screen::Recommend, Link::Kind::Step, evaluation->queries[evaluation->misses()[row]].query.step});
    });
    addPlaceAction(misses, session(), [this, evaluation](int row) {
        return locationOfStep(*session().snapshot(), evaluation->queries[evaluation->misses()[row]].query.step);
    });
    const auto beside = [](const QString& name, QWidget* chart, QWidget* table) {
        return splitter(name, Qt::Horizontal, {chart, table}, {3, 2});
    };
    auto* tabs = new QTabWidget;
    tabs->setObjectName("evaluationTabs");
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(Tr::tr("Experiments"));
    tabs->addTab(misses, Tr::tr("Hardest steps"));
    tabs->addTab(confidenceTable(evaluation), Tr::tr("Confidence"));
    tabs->addTab(strategyTable(evaluation), Tr::tr("Meta-paths"));
    tabs->addTab(beside("conceptShare", conceptShareChart(evaluation), conceptShareTable(evaluation)),
                 Tr::tr("Share of concepts"));
    tabs->addTab(beside("queryTimes", timeChart(evaluation), timeTable(evaluation)), Tr::tr("Query times"));
    tabs->addTab(comparisonTable(evaluation), Tr::tr("Significance"));
    for (int tab = 0; tab < tabs->count(); ++tab)
        tabs->widget(tab)->setContentsMargins(0, 6, 0, 0);

    TablePanel* rankers = rankerTable(evaluation);
    const QTableView* view = rankers->view();
    rankers->setFixedHeight(view->horizontalHeader()->sizeHint().height() + view->verticalHeader()->length() +
                            2 * view->frameWidth());
    delete std::exchange(m_report, new QWidget);
    columnOf({rankers, tabs}, m_report);
    static_cast<QBoxLayout*>(content()->layout())->addWidget(m_report, 1);
    content()->setFocusProxy(rankers);
}

void EvaluatePage::exportJson()
{
    if (!m_result)
        return;
    const QString path = askFileToSave(this, Tr::tr("Export the evaluation"), u"evaluation.json"_s, u"JSON (*.json)"_s);
    if (path.isEmpty())
        return;
    showingErrors(this, [&] {
        saveFile(path, QJsonDocument(evaluationJson(m_result->evaluation)).toJson());
        session().notifySaved(path);
    });
}

QList<QAction*> EvaluatePage::exportActions() const
{
    return m_result ? QList{m_export} : QList<QAction*>();
}

} // namespace tl

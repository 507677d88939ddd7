#include "ui/recommend/recommend_page.h"

#include "core/recommend/reason.h"
#include "core/recommend/scope.h"
#include "core/writing/recommend.h"
#include "ui/recommend/concept_chips.h"
#include "ui/recommend/function_picker.h"
#include "ui/recommend/path_drawing.h"
#include "ui/recommend/path_table.h"
#include "ui/recommend/query_box.h"
#include "ui/recommend/ranker_bar.h"
#include "ui/recommend/result_details.h"
#include "ui/recommend/result_table.h"
#include "ui/recommend/script_panel.h"
#include "ui/recommend/use_table.h"
#include "ui/recommend/verdict_bar.h"
#include "ui/session/places.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/detail_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace tl {

RecommendPage::RecommendPage(Session& session, const DraftCase& draft)
    : Page(session, Screen::Recommend), m_query(new QueryBox), m_chips(new ConceptChips(session)),
      m_ranker(new RankerBar), m_results(new ResultTable), m_remarks(mutedLabel()), m_drawing(new PathDrawing(session)),
      m_details(new DetailView("resultDetails", Tr::tr("The selected function"))), m_paths(new PathTable(session)),
      m_uses(new UseTable(session)), m_script(makeScriptPanel(draft)), m_indexing(session.jobs(), this),
      m_asking(session.jobs(), this)
{
    QHBoxLayout* asking = rowOf({m_query, m_script});
    asking->setStretch(0, 1);
    asking->setStretch(1, 1);
    QHBoxLayout* reading = rowOf({m_chips, m_ranker});
    reading->setStretch(0, 1);
    QVBoxLayout* column = columnOf({}, content());
    column->addLayout(asking);
    column->addLayout(reading);
    column->addWidget(splitter("recommend", Qt::Horizontal, {makeResultPane(), makeDetailPane()}, {46, 54}), 1);
    content()->setFocusProxy(m_query);
    m_results->setPlaceholder(Tr::tr("Reading the project…"));
    showResult();

    connect(m_query, &QueryBox::edited, this, &RecommendPage::ask);
    connect(m_query, &QueryBox::left, m_results, qOverload<>(&QWidget::setFocus));
    connect(m_ranker, &RankerBar::changed, this, &RecommendPage::ask);
    connect(m_verdict, &VerdictBar::placeChanged, this, &RecommendPage::ask);
    connect(&session, &Workspace::weightsLearned, this, &RecommendPage::ask);
    connect(&m_asking, &Task::failed, this, [this](const Error& error) {
        showAnswer(std::make_shared<const Consultation>(Consultation{m_indexed->recommender(), {}}));
        m_results->setPlaceholder(error.message());
    });
    connect(m_results, &TablePanel::currentRowChanged, this, &RecommendPage::showResult);
    addPlaceAction(m_results, session, [this](int row) { return m_shown->functionOf(row).location; });
    connect(m_results, &TablePanel::rowActivated, this, &RecommendPage::copyCalls);
    scopedAction(this, "editQuery", {}, Tr::tr("Back to the step"), Qt::Key_Escape, [this] {
        if (m_query->hasFocus())
            m_query->setText({});
        m_query->setFocus();
    });
    connect(&m_indexing, &Task::cancelled, this, [this] {
        showEmpty("recommend", Tr::tr("The functions were not indexed"), {},
                  {{Tr::tr("Try again"), [this] { refresh(Topic::Snapshot); }}});
    });
}

QWidget* RecommendPage::makeResultPane()
{
    QHBoxLayout* buttons = rowOf({});
    const auto action = [&](const QString& name, const QString& iconName, const QString& text, const QKeySequence& key,
                            const std::function<void()>& slot) {
        QAction* made = scopedAction(this, name, iconName, text, key, slot);
        m_results->addRowAction(made);
        m_resultActions.append(made);
        buttons->addWidget(toolButton(made, Qt::ToolButtonTextBesideIcon));
        return made;
    };
    action("copyCall", "copy", Tr::tr("Copy call"), QKeySequence("Ctrl+Shift+C"), [this] { copyCalls(); });
    action("useThis", "accept", Tr::tr("Use this"), QKeySequence("Ctrl+Return"),
           [this] { use(m_shown->step(), selectedFunctions()); });
    m_pick = action("putInScript", "add", Tr::tr("Put in script"), QKeySequence("Ctrl+P"),
                    [this] { pick(m_shown->step(), selectedFunctions()); });
    action("showInGraph", "graph", Tr::tr("Show in graph"), QKeySequence("Ctrl+G"), [this] { m_paths->showInGraph(); });
    m_pickOther = scopedAction(this, "pickOther", "search", Tr::tr("Other…"), QKeySequence("Ctrl+Shift+Return"),
                               [this] { pickOther(); });
    m_pickOther->setText(Tr::tr("Pick any function as the answer…"));
    buttons->addWidget(toolButton(m_pickOther, Qt::ToolButtonTextBesideIcon));
    buttons->addStretch();
    m_verdict = new VerdictBar(
        scopedAction(this, "selectProposed", {}, Tr::tr("Select the functions that the step probably needs together"),
                     QKeySequence("Ctrl+Shift+A"), [this] { m_results->selectProposed(); }),
        scopedAction(this, "forgetContext", "reject", Tr::tr("Start a new file: forget the steps that you confirmed"),
                     {}, [this] {
                         m_confirmed.clear();
                         m_picked.clear();
                         ask();
                     }));

    m_remarks->setObjectName("remarks");
    m_remarks->setWordWrap(true);
    auto* pane = new QWidget;
    QVBoxLayout* column = columnOf({m_verdict, m_results, m_remarks}, pane);
    column->setStretch(1, 1);
    column->addLayout(buttons);
    return pane;
}

QWidget* RecommendPage::makeDetailPane()
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName("resultTabs");
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(Tr::tr("The selected function"));
    tabs->addTab(m_details, Tr::tr("Why"));
    tabs->addTab(m_paths, Tr::tr("Paths"));
    tabs->addTab(m_uses, Tr::tr("Tests"));
    auto* pane = new QWidget;
    columnOf({m_drawing, tabs}, pane)->setStretch(1, 1);
    return pane;
}

ScriptPanel* RecommendPage::makeScriptPanel(const DraftCase& draft)
{
    QAction* copy =
        scopedAction(this, "copyScript", "copy", Tr::tr("Copy script"), QKeySequence("Ctrl+Shift+S"), [this] {
            if (!m_shown)
                return;
            QGuiApplication::clipboard()->setText(m_shown->script);
            session().notify(Tr::tr("The script is copied."));
        });
    QAction* use = scopedAction(this, "useAll", "accept", Tr::tr("Use all"), {}, [this] { record(m_shown->steps); });
    use->setToolTip(Tr::tr("Record the whole case as history"));
    QAction* test = scopedAction(this, "draftCase", "file", Tr::tr("Draft a test…"), {}, [this, draft] {
        std::vector<CaseStep> steps = m_shown->steps;
        for (CaseStep& step : steps)
            step.functions = m_picked.value(step.text);
        draft(steps);
    });
    test->setToolTip(Tr::tr("Put the case in the backlog, and draft it with imports and values"));
    return new ScriptPanel({test, copy, use});
}

void RecommendPage::refresh(Topics changed)
{
    const SnapshotPtr& snapshot = session().snapshot();
    if (snapshot && snapshot->corpus->functions.empty()) {
        m_indexing.cancel();
        showEmpty("recommend", Tr::tr("No test functions yet"),
                  Tr::tr("Import your test code, or a table of functions, and Testloom recommends them for a step."),
                  importButtons());
        return;
    }
    // A step can be typed at once, and is answered when the index is ready.
    showContent();
    if (!snapshot || !changed.testFlag(Topic::Snapshot))
        return;
    m_indexing.start(
        Tr::tr("Indexing the functions"),
        [snapshot](const Progress&) {
            // The first answer also prepares the ranker's signals.
            snapshot->recommender().recommend({});
            return scopesOf(*snapshot->corpus);
        },
        [this, snapshot](const QStringList& places) {
            session().jobs().discard(std::exchange(m_indexed, snapshot));
            m_verdict->setPlaces(places);
            ask();
        });
}

void RecommendPage::ask()
{
    if (!m_indexed)
        return;
    QueryInput input = {m_query->toPlainText(), m_query->currentLine(), m_picked, m_ranker->options(), m_confirmed};
    input.options.within = m_verdict->within();
    m_asking.start(
        {},
        [recommender = m_indexed->recommender(), input](const Progress& progress) {
            return consult(recommender, input, progress);
        },
        [this](const ConsultationPtr& consultation) { showAnswer(consultation); });
}

void RecommendPage::showAnswer(const ConsultationPtr& consultation)
{
    const ConsultationPtr before = std::exchange(m_shown, consultation);
    m_chips->showAnswer(*consultation);
    m_verdict->showAnswer(*consultation);
    m_script->showCase(*consultation);
    m_remarks->setText(consultation->answer.results.empty() ? QString() : remarksOn(consultation->answer));
    m_remarks->setVisible(!m_remarks->text().isEmpty());
    {
        const QSignalBlocker blocker(m_results);
        m_results->showAnswer(consultation);
    }
    showResult();
    session().jobs().discard(before);
}

void RecommendPage::showResult()
{
    const int result = m_results->currentRow();
    for (QAction* action : std::as_const(m_resultActions))
        action->setEnabled(result >= 0);
    m_pick->setEnabled(result >= 0 && m_shown->steps.size() > 1);
    m_pickOther->setEnabled(m_shown && m_shown->current >= 0);
    m_drawing->showResult(m_shown, result);
    m_paths->showResult(m_shown, result);
    m_uses->showFunction(result < 0 ? QString() : m_shown->functionOf(result).name);
    m_details->setContent(
        result >= 0 ? describeResult(session(), *m_shown, result)
                    : DetailText().paragraph().muted(Tr::tr("Select a function to see why it is recommended.")));
}

QStringList RecommendPage::selectedFunctions() const
{
    QStringList names;
    for (const int row : m_results->selectedRows())
        names.append(m_shown->functionOf(row).name);
    return names;
}

void RecommendPage::copyCalls()
{
    QStringList calls;
    for (const int row : m_results->selectedRows())
        calls.append(m_shown->advice[row].call);
    QGuiApplication::clipboard()->setText(calls.join(u'\n'));
    session().notify(Tr::tr("Copied %1").arg(calls.join(u"; "_s)));
}

void RecommendPage::pick(const QString& step, const QStringList& functions)
{
    m_picked.insert(step, functions);
    ask();
}

void RecommendPage::use(const QString& step, const QStringList& functions)
{
    record({{step, functions}});
    pick(step, functions);
}

// In a whole case it goes into the script, which is recorded as one.
void RecommendPage::pickOther()
{
    pickFunctions(this, m_indexed->corpus, m_shown->step(),
                  [this, step = m_shown->step(), isCase = m_shown->steps.size() > 1](const QStringList& functions) {
                      if (isCase)
                          pick(step, functions);
                      else
                          use(step, functions);
                  });
}

void RecommendPage::record(const std::vector<CaseStep>& steps)
{
    const auto forget = [this, steps] {
        for (const CaseStep& step : steps)
            std::erase_if(m_confirmed, [&](const CaseStep& other) { return other.text == step.text; });
    };
    const auto remember = [this, steps, forget] {
        forget();
        m_confirmed.insert(m_confirmed.end(), steps.begin(), steps.end());
    };
    remember();
    session().edit(
        {steps.size() > 1 ? Tr::tr("Use all") : Tr::tr("Use this"), Topic::Corpus,
         [recommender = m_shown->recommender, steps](ProjectFile& project) { recordCase(project, recommender, steps); },
         forget, remember});
    session().notify(Tr::tr("Recorded as history, which the next query learns from. Edit > Undo takes it back."));
}

void RecommendPage::open(const Link& link)
{
    m_query->setText(link.name);
}

Link RecommendPage::place() const
{
    const QString text = m_query->toPlainText();
    return text.isEmpty() ? Page::place() : Link{Screen::Recommend, Link::Kind::Step, text};
}

QList<QAction*> RecommendPage::exportActions() const
{
    return m_drawing->exportMenu()->actions();
}

} // namespace tl

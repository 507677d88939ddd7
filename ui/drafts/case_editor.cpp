#include "ui/drafts/case_editor.h"

#include "ui/drafts/case_dialog.h"
#include "ui/drafts/function_table.h"
#include "ui/drafts/run_panel.h"
#include "ui/drafts/step_note.h"
#include "ui/drafts/step_style.h"
#include "ui/drafts/step_table.h"
#include "ui/drafts/value_form.h"
#include "ui/session/places.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace tl {

CaseEditor::CaseEditor(Backlog& backlog)
    : m_backlog(backlog), m_case(backlog, this), m_title(oneLineHeading(1.15)), m_progress(oneLineLabel()),
      m_path(oneLineLabel()), m_steps(new StepTable), m_note(new StepNote),
      m_functions(new FunctionTable(backlog.session())), m_view(new DraftView), m_values(new ValueForm),
      m_run(new RunPanel(backlog.session())), m_tabs(new QTabWidget)
{
    auto* choices = new QWidget;
    columnOf({m_note, m_functions}, choices)->setStretch(1, 1);
    QWidget* left = splitter("caseChoices", Qt::Vertical, {m_steps, choices}, {42, 58});
    QWidget* bar = makeTopBar();
    columnOf({bar, splitter("casePanes", Qt::Horizontal, {left, makeDraftPane()}, {48, 52})}, this)->setStretch(1, 1);
    setFocusProxy(m_steps);
    addStepActions();
    connectPanes();
}

QAction* CaseEditor::addDraftAction(const QString& name, const QString& iconName, const QString& text,
                                    const QKeySequence& key, const std::function<void()>& act)
{
    return m_actions.emplace_back(scopedAction(this, name, iconName, text, key, act));
}

QWidget* CaseEditor::makeTopBar()
{
    QAction* close = scopedAction(this, "closeCase", "back", Tr::tr("All cases"), {},
                                  [this] { m_backlog.session().go(linkToCase()); });
    scopedAction(this, "leavePane", {}, Tr::tr("Back to the steps, and from there to all cases"), Qt::Key_Escape,
                 [this, close] {
                     if (m_steps->view()->hasFocus())
                         close->trigger();
                     else
                         m_steps->setFocus();
                 });
    m_accept = addDraftAction("acceptStep", "accept", Tr::tr("Accept the step"), Qt::Key_A, [this] { acceptStep(); });
    m_next = addDraftAction("nextOpenStep", "skip", Tr::tr("Next open step"), Qt::Key_N, [this] { goToOpenStep(); });
    m_save = addDraftAction("saveDraft", "file", Tr::tr("Save"), QKeySequence("Ctrl+S"), [this] { save(false); });
    m_runAction = addDraftAction("runDraft", "play", Tr::tr("Run"), Qt::Key_F5, [this] { run(); });
    addDraftAction("findDraftFault", {}, Tr::tr("Find the fault"), Qt::Key_F7, [this] { m_run->findFault(); });
    m_progress->setObjectName("caseProgress");
    m_progress->setMinimumWidth(24 * fontMetrics().averageCharWidth());
    auto* bar = new QWidget;
    QHBoxLayout* row = rowOf({toolButton(close, Qt::ToolButtonTextBesideIcon), m_title, m_progress}, bar);
    row->setStretch(2, 1);
    row->insertSpacing(2, 10);
    row->insertSpacing(1, 6);
    for (QAction* action : {m_accept, m_next, m_save, m_runAction})
        row->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    return bar;
}

QWidget* CaseEditor::makeDraftPane()
{
    QAction* editor = addDraftAction("editDraft", "edit", Tr::tr("Open in the editor"), Qt::Key_E, [this] { edit(); });
    QAction* copy = addDraftAction("copyDraft", "copy", Tr::tr("Copy the draft"), QKeySequence("Ctrl+Shift+C"), [this] {
        QGuiApplication::clipboard()->setText(m_case.draft()->draft.text);
        m_backlog.session().notify(Tr::tr("The draft is copied."));
    });
    QAction* saveAs = addDraftAction("saveDraftAs", "export", Tr::tr("Save as…"), QKeySequence("Ctrl+Shift+S"),
                                     [this] { save(true); });
    m_path->setObjectName("draftPath");
    auto* bar = new QWidget;
    rowOf({m_path, toolButton(editor), toolButton(copy), toolButton(saveAs)}, bar)->setStretch(0, 1);
    auto* draft = new QWidget;
    columnOf({bar, m_view}, draft)->setSpacing(2);

    m_tabs->setObjectName("draftTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setAccessibleName(Tr::tr("Details"));
    m_tabs->addTab(m_values, Tr::tr("Values"));
    m_tabs->addTab(m_run, Tr::tr("Output"));
    return splitter("caseDraft", Qt::Vertical, {draft, m_tabs}, {69, 31});
}

void CaseEditor::addStepActions()
{
    const auto add = [this](const QString& name, const QString& iconName, const QString& text, const QKeySequence& key,
                            const std::function<void()>& act) {
        QAction* action = addDraftAction(name, iconName, text, key, act);
        m_steps->addRowAction(action);
        return action;
    };
    m_steps->addRowAction(m_accept);
    add("findFunction", "search", Tr::tr("Find any function"), Qt::Key_F, [this] {
        m_functions->filterBox()->setFocus();
        m_functions->filterBox()->selectAll();
    });
    add("editValues", "edit", Tr::tr("Edit the values"), Qt::Key_V, [this] { editValues(); });
    QAction* none = add("noCode", "reject", Tr::tr("No code"), Qt::Key_Delete, [this] { m_case.pick(m_step, {}); });
    m_functions->addControl(toolButton(none, Qt::ToolButtonTextBesideIcon));
    add("resetStep", "refresh", Tr::tr("Reset the step"), Qt::Key_R, [this] { m_case.reset(m_step); });
    add("rewriteOpenCase", {}, Tr::tr("Rewrite the case"), Qt::Key_F2,
        [this] { typeCase(this, m_backlog, m_case.manual()); });
}

void CaseEditor::connectPanes()
{
    connect(&m_case, &OpenCase::drafted, this, &CaseEditor::showDraft);
    connect(m_steps, &TablePanel::currentRowChanged, this, [this](int row) {
        if (row < 0 || row == m_step)
            return;
        m_step = row;
        showStep(true);
    });
    connect(m_steps, &TablePanel::rowActivated, this, &CaseEditor::enterStep);
    connect(m_view, &DraftView::stepEntered, m_steps, &TablePanel::selectRow);
    connect(m_functions, &FunctionTable::picked, this, [this](const QStringList& functions) {
        m_case.pick(m_step, functions);
        m_steps->setFocus();
    });
    connect(m_functions, &FunctionTable::toggled, this, [this](const QString& name) { m_case.toggle(m_step, name); });
    connect(m_values, &ValueForm::typed, this,
            [this](const QString& parameter, const QString& code) { m_case.tryValue(m_step, parameter, code); });
    connect(m_values, &ValueForm::accepted, this,
            [this](const QString& parameter, const QString& code) { m_case.setValue(m_step, parameter, code); });
    connect(m_values, &ValueForm::left, m_steps, qOverload<>(&QWidget::setFocus));
    connect(m_run, &RunPanel::started, this, [this] { m_tabs->setCurrentWidget(m_run); });
    connect(m_run, &RunPanel::failed, this, [this](int line) {
        if (m_case.draft() && line > 0 && !m_values->isAncestorOf(focusWidget()))
            m_steps->selectRow(m_case.draft()->stepAt(line));
    });
    // The user may come back from editing the saved test.
    connect(qApp, &QApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && isVisible() && m_case.draft() && m_case.draft()->isSaved)
            m_case.redraft();
    });
}

void CaseEditor::open(const QString& name, int step)
{
    if (isVisible())
        m_steps->setFocus();
    m_wantedStep = step;
    m_run->clear();
    m_tabs->setCurrentWidget(m_values);
    m_case.open(name);
}

void CaseEditor::showDraft()
{
    const CaseDraftPtr& draft = m_case.draft();
    const int count = draft ? static_cast<int>(draft->steps().size()) : 0;
    const bool isNew = m_step < 0 || m_step >= count;
    if (isNew)
        m_step = !draft             ? -1
                 : m_wantedStep > 0 ? std::min(m_wantedStep, count) - 1
                                    : std::max(0, draft->nextOpenStep(-1));
    m_steps->showDraft(draft);
    m_steps->selectRow(m_step);
    m_view->showDraft(draft, m_case.lines());
    for (QAction* action : std::as_const(m_actions))
        action->setEnabled(draft != nullptr);
    showStep(isNew);

    m_title->setText(name().isEmpty() ? QString() : m_case.manual().content.title);
    m_progress->clear();
    m_path->clear();
    if (!draft)
        return;
    const qint64 open = std::ranges::count(draft->steps(), false, &DraftedStep::isSettled);
    m_progress->setText(draft->isSaved ? Tr::tr("Saved")
                        : open > 0     ? counted(open, Tr::tr("%1 step is open"), Tr::tr("%1 steps are open"))
                                       : Tr::tr("Every step is settled"));
    const QString file = draft->draft.path.section(u'/', -2);
    m_path->setText(draft->isSaved ? Tr::tr("Saved as %1").arg(file) : Tr::tr("Will be saved as %1").arg(file));
    m_next->setEnabled(open > 0);
    m_save->setEnabled(!draft->isSaved);
    m_runAction->setIconText(draft->isSaved ? Tr::tr("Run") : Tr::tr("Save and run"));
}

void CaseEditor::showStep(bool isNew)
{
    const CaseDraftPtr& draft = m_case.draft();
    m_accept->setEnabled(draft && stateOf(draft->steps()[m_step]) == StepState::Open);
    m_view->markStep(m_step);
    m_functions->showStep(draft, m_step, isNew);
    m_values->showValues(draft ? draft->steps()[m_step].values : std::vector<DraftedValue>(), isNew);
    if (draft)
        m_note->showStep(m_backlog.session(), draft->steps()[m_step], m_case.manual(), m_step);
    else
        m_note->setContent({});
}

void CaseEditor::goToOpenStep()
{
    m_steps->setFocus();
    m_tabs->setCurrentWidget(m_values);
    m_steps->selectRow(m_case.draft()->nextOpenStep(m_step));
}

void CaseEditor::enterStep()
{
    const DraftedStep& step = m_case.draft()->steps()[m_step];
    if (step.doubt.isEmpty() && !step.isSettled()) {
        editValues();
    } else if (step.answer.results.empty()) {
        m_functions->filterBox()->setFocus();
    } else {
        m_functions->setFocus();
        m_functions->selectFirstRow();
    }
}

void CaseEditor::acceptStep()
{
    const DraftedStep& step = m_case.draft()->steps()[m_step];
    if (step.doubt.isEmpty() && std::ranges::any_of(step.values, [](const DraftedValue& value) {
            return value.isOpen && value.code.isEmpty();
        }))
        editValues();
    else
        m_case.accept(m_step);
}

void CaseEditor::editValues()
{
    m_tabs->setCurrentWidget(m_values);
    if (!m_values->edit())
        m_backlog.session().notify(Tr::tr("This step has no values."));
}

void CaseEditor::edit()
{
    if (m_case.draft()->isSaved)
        openPlace(m_backlog.session(), Location{m_case.draft()->draft.path, m_view->currentLine()});
    else
        m_backlog.session().notify(Tr::tr("The draft is no file yet. Save it first."));
}

void CaseEditor::save(bool asksWhere)
{
    // A value that is being typed is taken when its field loses the focus.
    m_steps->setFocus();
    const QString place =
        asksWhere ? askNewFile(this, Tr::tr("Save the test as"), m_case.draft()->draft.path) : QString();
    if (!asksWhere || !place.isEmpty())
        m_case.save(place);
}

void CaseEditor::run()
{
    m_steps->setFocus();
    const auto runSaved = [this] { m_run->run(m_case.manual().file); };
    if (m_case.manual().isDone()) {
        m_case.redraft();
        runSaved();
    } else if (m_case.draft()->nextOpenStep(m_step) < 0) {
        m_case.save({}, runSaved);
    } else {
        goToOpenStep();
        m_backlog.session().notify(Tr::tr("An open step makes the test fail. Settle it, or save the draft as it is."));
    }
}

} // namespace tl

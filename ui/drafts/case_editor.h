#pragma once

#include "ui/drafts/open_case.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace tl {

class FunctionTable;
class RunPanel;
class StepNote;
class StepTable;
class ValueForm;

/// One case's steps beside its whole draft, with the means to settle, save and run it.
class CaseEditor : public QWidget {
public:
    explicit CaseEditor(Backlog& backlog);

    /// `step` counts from 1; with 0 it starts at the first open step. With no name, no case is open.
    void open(const QString& name, int step = 0);
    const QString& name() const { return m_case.name(); }

private:
    QAction* addDraftAction(const QString& name, const QString& iconName, const QString& text, const QKeySequence& key,
                            const std::function<void()>& act);
    QWidget* makeTopBar();
    QWidget* makeDraftPane();
    void addStepActions();
    void connectPanes();

    void showDraft();
    void showStep(bool isNew);

    void goToOpenStep();
    void enterStep();
    void acceptStep();
    void editValues();
    void edit();
    void save(bool asksWhere);
    void run();

    Backlog& m_backlog;
    OpenCase m_case;
    /// The selected one; −1 while there is no draft.
    int m_step = -1;
    int m_wantedStep = 0;
    QLabel* m_title;
    QLabel* m_progress;
    QLabel* m_path;
    StepTable* m_steps;
    StepNote* m_note;
    FunctionTable* m_functions;
    DraftView* m_view;
    ValueForm* m_values;
    RunPanel* m_run;
    QTabWidget* m_tabs;
    QAction* m_accept = nullptr;
    QAction* m_next = nullptr;
    QAction* m_save = nullptr;
    QAction* m_runAction = nullptr;
    /// They need a draft.
    QList<QAction*> m_actions;
};

} // namespace tl

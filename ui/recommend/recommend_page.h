#pragma once

#include "core/writing/consultation.h"
#include "ui/session/page.h"

class QLabel;

namespace tl {

class ConceptChips;
class DetailView;
class PathDrawing;
class PathTable;
class QueryBox;
class RankerBar;
class ResultTable;
class ScriptPanel;
class UseTable;
class VerdictBar;

/// Recommends functions for the step that is being typed, and says why.
class RecommendPage : public Page {
public:
    /// Takes a whole case's steps, each with the functions that the user has picked for it, if any.
    using DraftCase = std::function<void(const std::vector<CaseStep>&)>;

    RecommendPage(Session& session, const DraftCase& draft);

    void open(const Link& link) override;
    Link place() const override;
    QList<QAction*> exportActions() const override;

protected:
    void refresh(Topics changed) override;

private:
    QWidget* makeResultPane();
    QWidget* makeDetailPane();
    ScriptPanel* makeScriptPanel(const DraftCase& draft);

    void ask();
    void showAnswer(const ConsultationPtr& consultation);
    void showResult();

    QStringList selectedFunctions() const;
    void copyCalls();
    void pick(const QString& step, const QStringList& functions);
    void use(const QString& step, const QStringList& functions);
    void pickOther();
    void record(const std::vector<CaseStep>& steps);

    QueryBox* m_query;
    ConceptChips* m_chips;
    RankerBar* m_ranker;
    ResultTable* m_results;
    QLabel* m_remarks;
    PathDrawing* m_drawing;
    DetailView* m_details;
    PathTable* m_paths;
    UseTable* m_uses;
    ScriptPanel* m_script;
    QList<QAction*> m_resultActions;
    QAction* m_pick = nullptr;
    QAction* m_pickOther = nullptr;
    VerdictBar* m_verdict = nullptr;

    /// The latest snapshot whose recommender is ready.
    SnapshotPtr m_indexed;
    /// What was recorded on this screen since the context was last forgotten.
    std::vector<CaseStep> m_confirmed;
    QHash<QString, QStringList> m_picked;
    ConsultationPtr m_shown;
    Task m_indexing;
    Task m_asking;
};

} // namespace tl

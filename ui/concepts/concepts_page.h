#pragma once

#include "core/concepts/candidate.h"
#include "ui/concepts/review_exchange_actions.h"
#include "ui/concepts/review_watch.h"
#include "ui/session/page.h"

class QTabWidget;

namespace tl {

class Banner;
class CandidateTable;
class ProgressChart;
class TermPanel;

/// Where an expert reviews the mined terms and answers questions, one key a decision.
class ConceptsPage : public Page {
public:
    explicit ConceptsPage(Session& session);

    void open(const Link& link) override;
    Link place() const override;
    QList<QAction*> exportActions() const override;

protected:
    void refresh(Topics changed) override;

private:
    QLayout* makeButtons(QWidget* scope);
    void showDecisionFile();
    void decide(TermState state);
    void moveOn();
    void addTerm();
    void selectWanted();

    CandidateTable* m_table;
    ProgressChart* m_progress;
    TermPanel* m_term;
    QTabWidget* m_tabs;
    Banner* m_fileWarning;
    ReviewExchangeActions m_exchange;
    ReviewWatch m_watch;
    /// A term to select as soon as a snapshot has it.
    QString m_wanted;
};

} // namespace tl

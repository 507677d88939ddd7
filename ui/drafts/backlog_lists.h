#pragma once

#include "ui/drafts/survey.h"

#include <QWidget>

class QLabel;

namespace tl {

class Banner;
class CaseTable;
class DetailView;
class TablePanel;

/// The manual cases, the steps for which the library has no function, and the details of the one that is selected.
class BacklogLists : public QWidget {
public:
    explicit BacklogLists(Backlog& backlog);

    void select(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    TablePanel* makeGapTable();
    void showList();
    void showFigures();
    void showGaps();
    void showDetails();
    void showCase(int row);
    void showGap(const Gap& gap);

    Backlog& m_backlog;
    Survey m_survey;
    std::vector<Gap> m_gaps;
    QLabel* m_count;
    QLabel* m_states;
    Banner* m_banner;
    CaseTable* m_cases;
    TablePanel* m_gapTable;
    DetailView* m_details;
    QString m_selected;
    bool m_detailsGap = false;
};

} // namespace tl

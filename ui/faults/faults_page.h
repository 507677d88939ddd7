#pragma once

#include "ui/faults/fault_analysis.h"
#include "ui/session/page.h"

class QLabel;
class QMenu;

namespace tl {

class CostPanel;
class FaultCharts;
class RankingPanel;
class SourcePanel;
struct ReportFormat;

/// The fault dashboard: the ranking, the source, the tests and the charts of one run.
class FaultsPage : public Page {
public:
    explicit FaultsPage(Session& session);

    void open(const Link& link) override;
    Link place() const override;
    QList<QAction*> exportActions() const override;

protected:
    void refresh(Topics changed) override;

private:
    QWidget* makeTopBar();
    QWidget* makePanes();
    void connectCharts();
    void showAnalysis();
    void followLink();
    void showTest(const Link& link);
    void exportReport(const ReportFormat& format);

    FaultAnalysis m_analysis;
    RankingPanel* m_ranking;
    SourcePanel* m_source;
    CostPanel* m_costs;
    FaultCharts* m_charts;
    QLabel* m_summary;
    QLabel* m_notes;
    QMenu* m_exports;
    /// What to show once the run is there.
    std::optional<Link> m_wanted;
    Task m_exporting;
};

} // namespace tl

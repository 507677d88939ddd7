#pragma once

#include "ui/faults/fault_analysis.h"
#include "ui/session/page.h"

class QLabel;
class QMenu;
class QStackedLayout;

namespace tl {

class CostPanel;
class FaultCharts;
class RankingPanel;
class RecordingPanel;
class RunControls;
class SourcePanel;
class UncheckedPanel;
struct ReportFormat;

/// The fault dashboard: the ranking, the source, the tests and the charts of one run.
class FaultsPage : public Page {
public:
    explicit FaultsPage(Session& session);
    ~FaultsPage() override;

    void open(const Link& link) override;
    Link place() const override;
    QList<QAction*> exportActions() const override;

protected:
    void refresh(Topics changed) override;

private:
    QWidget* makeDashboard();
    QWidget* makeTopBar(QWidget* methods);
    QWidget* makePanes();
    QWidget* makeDetails();
    void connectCharts();
    void showAnalysis();
    void showState();
    void showNotes();
    void followLink();
    void showTest(const Link& link);
    void exportReport(const ReportFormat& format);

    FaultAnalysis m_analysis;
    RecordingPanel* m_recording;
    RunControls* m_controls;
    QStackedLayout* m_states;
    RankingPanel* m_ranking;
    SourcePanel* m_source;
    UncheckedPanel* m_unchecked;
    CostPanel* m_costs;
    FaultCharts* m_charts;
    QLabel* m_summary;
    QLabel* m_notes;
    QMenu* m_exports;
    /// The run whose first view has been chosen.
    qint64 m_introducedRun = 0;
    /// What to show once the run is there.
    std::optional<Link> m_wanted;
    /// The test to show once the folder that was offered has been run.
    QString m_awaitedTest;
    Task m_exporting;
};

} // namespace tl

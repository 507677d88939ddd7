#pragma once

#include "ui/faults/charts/snapshot_chart.h"

class QAbstractBarSeries;
class QScrollBar;

namespace tl {

class ChartPanel;

/// A bar for each file, the most suspicious first: its lines that failing tests run, that only passing tests run, and
/// that none runs. It shows as many files as fit, and scrolls to the rest.
class CoverageChart : public SnapshotChart {
    Q_OBJECT

public:
    CoverageChart();

private:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void fitScrollBar();
    void drawFiles();
    QAbstractBarSeries* seriesOf(const RunPtr& run, const std::vector<FileCoverage>& files);

    ChartPanel* m_panel;
    QScrollBar* m_scrollBar;
    /// As of the last refresh.
    RunPtr m_run;
    std::vector<FileCoverage> m_files;
};

} // namespace tl

#pragma once

#include "ui/faults/charts/snapshot_chart.h"
#include "ui/faults/charts/test_kind.h"
#include "ui/session/task.h"

#include <QPointer>

class QLineSeries;
class QScatterSeries;

namespace tl {

class ChartPanel;
struct TestMap;

/// The tests on their first two principal components. A click on a mark activates its tests in turn.
class ComponentsChart : public SnapshotChart {
    Q_OBJECT

public:
    explicit ComponentsChart(Jobs& jobs);

    void setCurrentTest(int test);

private:
    void refresh() override;
    void showMessage(const QString& text);
    void drawMap();
    QScatterSeries* seriesOf(TestKind kind, const LocalizationPtr& shown, const TestMap& map);
    void activateNext(const std::vector<int>& tests);

    ChartPanel* m_panel;
    Task m_task;
    /// Null until it is worked out. It depends on the spectrum alone, so a new verdict only recolours it.
    std::shared_ptr<const TestMap> m_map;
    std::weak_ptr<const Spectrum> m_mapped;
    /// Leads from the axes to the current test.
    QPointer<QLineSeries> m_pointer;
    int m_currentTest = -1;
};

} // namespace tl

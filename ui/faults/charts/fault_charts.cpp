#include "ui/faults/charts/fault_charts.h"

#include "core/base/tr.h"
#include "ui/faults/charts/components_chart.h"
#include "ui/faults/charts/coverage_chart.h"
#include "ui/faults/charts/matrix_chart.h"
#include "ui/faults/charts/matrix_view.h"
#include <QTabBar>

namespace tl {

FaultCharts::FaultCharts(Jobs& jobs)
    : m_components(new ComponentsChart(jobs)), m_matrix(new MatrixChart(jobs)), m_coverage(new CoverageChart)
{
    setObjectName("faultCharts");
    tabBar()->setAccessibleName(Tr::tr("Source and charts"));
    const auto addChart = [this](SnapshotChart* chart, const QString& title, const QString& toolTip) {
        setTabToolTip(addTab(chart, title), toolTip);
        connect(chart, &SnapshotChart::testActivated, this, &FaultCharts::testActivated);
        connect(chart, &SnapshotChart::lineActivated, this, &FaultCharts::lineActivated);
        connect(chart, &SnapshotChart::fileActivated, this, &FaultCharts::fileActivated);
    };
    addChart(m_components, Tr::tr("Test map"), Tr::tr("Tests that run the same code lie close together."));
    addChart(m_matrix, Tr::tr("Matrix"), Tr::tr("Which test runs which line."));
    addChart(m_coverage, Tr::tr("Coverage"), Tr::tr("The lines that were run in each file."));
}

void FaultCharts::setLocalization(const LocalizationPtr& localization)
{
    m_components->setLocalization(localization);
    m_matrix->setLocalization(localization);
    m_coverage->setLocalization(localization);
}

void FaultCharts::setCurrentTest(int test)
{
    m_components->setCurrentTest(test);
    m_matrix->view().setCurrentTest(test);
}

void FaultCharts::setCurrentLine(int line)
{
    m_matrix->view().setCurrentLine(line);
}

} // namespace tl

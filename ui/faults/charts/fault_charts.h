#pragma once

#include "core/localize/localization.h"

#include <QTabWidget>

namespace tl {

class ComponentsChart;
class CoverageChart;
class Jobs;
class MatrixChart;

/// The pictures of a localization, one a tab. Tests, lines and files are indexes into its run.
class FaultCharts : public QTabWidget {
    Q_OBJECT

public:
    explicit FaultCharts(Jobs& jobs);

    /// Not null. A chart is worked out when its tab is shown.
    void setLocalization(const LocalizationPtr& localization);
    /// −1 for none.
    void setCurrentTest(int test);
    void setCurrentLine(int line);

signals:
    void testActivated(int test);
    void lineActivated(int line);
    void fileActivated(int file);

private:
    ComponentsChart* m_components;
    MatrixChart* m_matrix;
    CoverageChart* m_coverage;
};

} // namespace tl

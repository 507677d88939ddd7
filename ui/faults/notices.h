#pragma once

#include "core/debugging/diagnosing.h"
#include "ui/faults/fault_analysis.h"

#include <QWidget>

namespace tl {

class Banner;

/// The banners above the dashboard: the run's files or source have changed, or there was trouble in making the run or
/// in its experiments.
class Notices : public QWidget {
public:
    Notices(FaultAnalysis& analysis, std::function<void()> runAgain);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showWarnings();
    void showObstacle();
    void listWarnings();
    void lookAtFiles();

    FaultAnalysis& m_analysis;
    std::function<void()> m_runAgain;
    Banner* m_changed;
    Banner* m_warnings;
    Banner* m_obstacle;
    /// What the banners speak of.
    RunPtr m_run;
    SourceLook m_lastLook;
    Task m_looking;
};

} // namespace tl

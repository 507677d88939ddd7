#pragma once

#include "ui/faults/fault_analysis.h"

#include <QWidget>

namespace tl {

class Banner;

/// The banners above the dashboard: the run's files have changed, or there was trouble in reading them.
class Notices : public QWidget {
public:
    explicit Notices(FaultAnalysis& analysis);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showWarnings();
    void listWarnings();
    void lookAtFiles();

    FaultAnalysis& m_analysis;
    Banner* m_changed;
    Banner* m_warnings;
    /// What the banners speak of.
    RunPtr m_run;
    Task m_looking;
};

} // namespace tl

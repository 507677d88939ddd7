#pragma once

#include "ui/faults/inquiry.h"

#include <QWidget>

namespace tl {

class Banner;

/// The banners above the dashboard: the run's files have changed, or there was trouble in reading them.
class Notices : public QWidget {
public:
    explicit Notices(Inquiry& inquiry);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showWarnings();
    void listWarnings();
    void lookAtFiles();

    Inquiry& m_inquiry;
    Banner* m_changed;
    Banner* m_warnings;
    /// What the banners speak of.
    RunPtr m_run;
    Task m_looking;
};

} // namespace tl

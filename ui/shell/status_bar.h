#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace tl {

class Jobs;
struct Knowledge;

/// The project's counts, passing messages, and the running job with its progress and Cancel.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(Jobs& jobs);

    /// Null shows nothing.
    void showCounts(const Knowledge* knowledge);

private:
    void showJob();

    Jobs& m_jobs;
    QLabel* m_counts;
    QWidget* m_job;
    QLabel* m_stage;
    QProgressBar* m_progress;
    QTimer m_poll;
};

} // namespace tl

#pragma once

#include "core/reviewing/review_curve.h"
#include "ui/session/task.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace tl {

class ChartPanel;
class Session;

/// Answers "when can I stop?".
class ProgressChart : public QWidget {
public:
    explicit ProgressChart(Session& session);

    /// Follows the session's snapshot after a pause, so that drawing never holds up a reviewer's next key.
    void refresh();

private:
    void showCurve(const std::vector<ReviewPoint>& curve);

    QLabel* m_verdict;
    ChartPanel* m_chart;
    QTimer m_pause;
    Task m_measuring;
};

} // namespace tl

#pragma once

#include "ui/faults/running/experimenter.h"

#include <QWidget>

namespace tl {

class RecordingPanel;

/// The buttons that run a suite and its experiments, and the steps from a folder to both.
class RunControls : public QWidget {
    Q_OBJECT

public:
    /// The keys work anywhere in `page`.
    RunControls(FaultAnalysis& analysis, RecordingPanel& recording, QWidget* page);

    /// Offers to run a folder's tests.
    void offer(const QString& folder);
    void runAgain();
    void audit();
    bool isExperimenting() const { return m_experimenter.isRunning(); }

signals:
    void recordingStarted();
    /// The new run has been analysed, or there is none.
    void recordingEnded();
    void experimentingChanged();

private:
    void ask(const Suite& known);
    /// Calls `next` with the chosen run's suite, once the user has agreed to its command.
    void withSuite(const std::function<void(const Suite&)>& next);
    void record(const Suite& suite, const RunPtr& earlier = {});
    void experiment(const std::vector<int>& lines);
    void followRecording();
    void showActions();

    FaultAnalysis& m_analysis;
    RecordingPanel& m_recording;
    QWidget* m_page;
    Experimenter m_experimenter;
    QAction* m_again;
    QAction* m_failing;
    QAction* m_try;
    QWidget* m_failingButton;
    QWidget* m_tryButton;
    /// The run that was just stored, with its suite, until it has been analysed.
    std::optional<std::pair<qint64, Suite>> m_awaited;
    Task m_finding;
};

} // namespace tl

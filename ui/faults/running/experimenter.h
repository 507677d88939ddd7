#pragma once

#include "core/debugging/laboratory.h"
#include "ui/faults/fault_analysis.h"

namespace tl {

/// Runs experiments or an audit on the chosen run. The analysis gets the trials as they finish, and the project at the
/// end.
class Experimenter : public QObject {
    Q_OBJECT

public:
    /// Dialogs are shown over `owner`.
    Experimenter(FaultAnalysis& analysis, QWidget* owner);
    ~Experimenter() override;

    /// `focus` is as in ExperimentOptions. The first call on a machine tells the user of the risk, and asks.
    void experiment(const Suite& suite, const std::vector<int>& focus, bool stopsEarly);
    void audit(const Suite& suite);

    bool isRunning() const { return m_latest != nullptr; }
    void stop() { m_stop.request_stop(); }
    /// Calls `next` once no experiment is running, and stops one that is.
    void whenStopped(std::function<void()> next);

signals:
    void runningChanged();

private:
    struct Latest;
    using Work = std::function<Trials(const LocalizationPtr&, const Laboratory::Listener&, const Progress&)>;

    void ask(const QString& label, const Work& work);
    void start(const QString& label, const Work& work);
    TrialsPtr latestTrials() const;
    void save(const TrialsPtr& trials, Topics topics);
    void end(const TrialsPtr& trials);

    FaultAnalysis& m_analysis;
    QWidget* m_owner;
    qint64 m_run = 0;
    qint64 m_triedBefore = 0;
    /// Shared with the threads that run the trials.
    std::shared_ptr<Latest> m_latest;
    std::stop_source m_stop;
    QTimer m_poll;
    std::function<void()> m_next;
};

} // namespace tl

#pragma once

#include "core/run/suite_run.h"
#include "ui/session/session.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tl {

class Banner;
class LiveOutput;

/// Runs a suite and stores the run. Meanwhile it shows the command, the counts and the output.
class RecordingPanel : public QWidget {
    Q_OBJECT

public:
    explicit RecordingPanel(Session& session);
    ~RecordingPanel() override;

    /// With an `earlier` run, only its failing tests are run.
    void start(const Suite& suite, const std::shared_ptr<const Run>& earlier = {});
    bool isRunning() const { return m_news != nullptr; }

signals:
    void stored(qint64 run, const tl::Suite& suite);
    /// There is no new run, and the user has seen why.
    void dismissed();
    void otherCommandWanted(const tl::Suite& suite);

private:
    struct News;

    void showNews();
    void store(const std::shared_ptr<const Recording>& recording);
    void end(const std::optional<Error>& error);

    Session& m_session;
    Suite m_suite;
    QLabel* m_title;
    QLabel* m_command;
    QLabel* m_counts;
    QPushButton* m_cancel;
    Banner* m_error;
    LiveOutput* m_output;
    /// Shared with the thread that runs the suite.
    std::shared_ptr<News> m_news;
    std::stop_source m_stop;
};

} // namespace tl

#include "ui/faults/running/recording_panel.h"

#include "core/debugging/diagnosing.h"
#include "core/run/find_suite.h"
#include "ui/faults/running/live_output.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QDir>
#include <QElapsedTimer>
#include <QPushButton>

namespace tl {

struct RecordingPanel::News {
    std::mutex mutex;
    SuiteCounts counts;
    QElapsedTimer age;
};

RecordingPanel::RecordingPanel(Session& session)
    : m_session(session), m_title(headingLabel({}, 1.4)), m_command(wrapping(mutedLabel())), m_counts(headingLabel()),
      m_cancel(new QPushButton), m_error(new Banner("recordingError")), m_output(new LiveOutput("suiteOutput"))
{
    setObjectName("recordingPanel");
    m_command->setFont(theme::codeFont());
    m_command->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_counts->setObjectName("liveCounts");
    m_cancel->setObjectName("cancelRecording");
    auto* top = new QWidget;
    rowOf({m_title, nullptr, m_counts, m_cancel}, top)->setSpacing(16);
    columnOf({top, m_command, m_error, m_output}, this)->setSpacing(8);
    setFocusProxy(m_output);

    connect(m_output, &LiveOutput::updated, this, &RecordingPanel::showNews);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        if (isRunning())
            m_stop.request_stop();
        else
            emit dismissed();
    });
}

RecordingPanel::~RecordingPanel()
{
    m_stop.request_stop();
}

void RecordingPanel::start(const Suite& suite, const std::shared_ptr<const Run>& earlier)
{
    m_suite = suite;
    m_news = std::make_shared<News>();
    m_news->age.start();
    m_title->setText((earlier ? Tr::tr("Running the failing tests of %1") : Tr::tr("Running the tests of %1"))
                         .arg(QDir(suite.folder).dirName()));
    m_command->setText(commandText(suite.command));
    m_cancel->setText(Tr::tr("Cancel"));
    m_cancel->setToolTip(plainToolTip(Tr::tr("The tests that have ended are kept.")));
    m_error->say(Banner::Tone::Warning, {});
    showNews();

    const SuiteWatcher watcher{m_output->listen(suite.folder), [news = m_news](const SuiteCounts& counts) {
                                   const std::scoped_lock lock(news->mutex);
                                   news->counts = counts;
                               }};
    const auto record = [suite, earlier, watcher](const Progress& progress) {
        return std::make_shared<const Recording>(earlier ? recordFailingTests(suite, *earlier, watcher, progress)
                                                         : recordFolder(suite, {}, watcher, progress));
    };
    m_stop = m_session.jobs().start(
        this, {Tr::tr("Running the tests"), Jobs::Lane::Reading,
               withCallback(record, [this](const std::shared_ptr<const Recording>& recording) { store(recording); }),
               [this](const std::optional<Error>& error) { end(error); }});
}

void RecordingPanel::showNews()
{
    std::unique_lock lock(m_news->mutex);
    const SuiteCounts counts = m_news->counts;
    lock.unlock();

    m_counts->setText(Tr::tr("%L1 passed · %L2 failed · %L3 skipped · %L4 s")
                          .arg(counts.passed)
                          .arg(counts.failed)
                          .arg(counts.skipped)
                          .arg(m_news->age.elapsed() / 1000));
}

void RecordingPanel::store(const std::shared_ptr<const Recording>& recording)
{
    m_output->stopListening();
    m_news.reset();
    m_cancel->setText(Tr::tr("Close"));
    m_session.write(
        {}, Topic::Runs,
        [recording](ProjectFile& project, const Progress&) { return storeRecording(project, *recording); },
        [this](qint64 run) { emit stored(run, m_suite); });
}

void RecordingPanel::end(const std::optional<Error>& error)
{
    m_output->stopListening();
    m_news.reset();
    if (!error) {
        m_session.notify(Tr::tr("Cancelled. The project is as it was."));
        emit dismissed();
        return;
    }
    // The tool's own words can fill pages, so the banner has only the advice, which comes last.
    m_title->setText(Tr::tr("The tests could not be run"));
    m_counts->clear();
    m_output->setPlainText(error->text());
    m_output->moveCursor(QTextCursor::End);
    m_error->say(Banner::Tone::Warning, error->message().section(u'\n', -1), Tr::tr("Change the command…"),
                 [this] { emit otherCommandWanted(m_suite); });
    m_cancel->setText(Tr::tr("Close"));
    m_cancel->setToolTip({});
}

} // namespace tl

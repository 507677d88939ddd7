#include "ui/faults/notices.h"

#include "core/coverage/read.h"
#include "core/debugging/diagnosing.h"
#include "ui/faults/fault_controls.h"
#include "ui/faults/run_picker.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/dialogs.h"

#include <QTimer>

namespace tl {

namespace {

/// Test runners replace their files, and write new ones in new folders, which a file watcher would miss.
constexpr std::chrono::seconds lookingInterval(3);
constexpr int longestBanner = 240;

} // namespace

Notices::Notices(FaultAnalysis& analysis, std::function<void()> runAgain)
    : m_analysis(analysis), m_runAgain(std::move(runAgain)), m_changed(new Banner("changedBanner")),
      m_warnings(new Banner("warningsBanner")), m_obstacle(new Banner("obstacleBanner")),
      m_looking(analysis.session().jobs(), this)
{
    columnOf({m_changed, m_warnings, m_obstacle}, this);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &Notices::lookAtFiles);
    timer->start(lookingInterval);
    connect(&analysis, &FaultAnalysis::analysed, this, &Notices::showWarnings);
    connect(&analysis, &FaultAnalysis::analysed, this, &Notices::showObstacle);
    // A folder that cannot be walked now is no reason to interrupt the user.
    connect(&m_looking, &Task::failed, this, [] {});
}

void Notices::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    lookAtFiles();
}

void Notices::showWarnings()
{
    const RunPtr run = m_analysis.localization() ? m_analysis.subject().run : nullptr;
    if (std::exchange(m_run, run) == run || !run)
        return;
    m_looking.cancel();
    m_lastLook = {};
    m_changed->say(Banner::Tone::Note, {});
    lookAtFiles();

    const RunOrigin& origin = m_analysis.subject().origin;
    QString text = origin.warnings.empty() ? QString() : origin.warnings.front().message().simplified();
    if (text.size() > longestBanner)
        text = text.left(longestBanner) + u'…';
    m_warnings->say(origin.unmatched.failing.isEmpty() ? Banner::Tone::Note : Banner::Tone::Warning, text,
                    counted(std::ssize(origin.warnings), Tr::tr("Show %1 warning"), Tr::tr("Show %1 warnings")),
                    [this] { listWarnings(); });
}

void Notices::showObstacle()
{
    const QString obstacle = m_analysis.localization() ? m_analysis.localization()->trials->obstacle : QString();
    m_obstacle->say(Banner::Tone::Warning,
                    obstacle.isEmpty()
                        ? QString()
                        : Tr::tr("The experiments stopped. %1").arg(obstacle.simplified().left(longestBanner)),
                    obstacle.size() > longestBanner ? Tr::tr("Show all") : QString(),
                    [this, obstacle] { showError(this, Error(obstacle)); });
}

void Notices::listWarnings()
{
    const RunOrigin& origin = m_analysis.subject().origin;
    DetailText text;
    for (const Error& warning : origin.warnings) {
        text.paragraph().text(warning.text());
        if (QFileInfo(warning.file()).isFile())
            addEditLink(text, m_analysis, warning.file(), warning.line());
    }
    const auto list = [&text](const QString& heading, const QStringList& names) {
        if (!names.isEmpty())
            text.heading(heading).item().text(names.join(u'\n'));
    };
    list(Tr::tr("Failing tests with no coverage"), origin.unmatched.failing);
    list(Tr::tr("Other tests with no coverage"), origin.unmatched.results);
    list(Tr::tr("Tests with coverage and no result"), origin.unmatched.coverage);
    list(Tr::tr("Names that several results fit"), origin.unmatched.collisions);

    auto* dialog = new Dialog("warningsDialog", Tr::tr("Warnings of this run"), this, QDialogButtonBox::Close);
    auto* view = new DetailView("runWarnings", dialog->windowTitle());
    view->setContent(std::move(text));
    dialog->body()->addWidget(view);
    dialog->resize(window()->size() * 0.6);
    dialog->open();
}

void Notices::lookAtFiles()
{
    if (!m_run || !isVisible() || m_looking.isRunning())
        return;
    if (m_analysis.subject().isOwn()) {
        m_looking.start(
            {},
            [origin = m_analysis.subject().origin, last = m_lastLook](const Progress& progress) {
                return lookAtSource(origin, last, progress);
            },
            [this](const SourceLook& look) {
                m_lastLook = look;
                m_changed->say(Banner::Tone::Note,
                               look.hasChanged ? Tr::tr("The source has changed since this run.") : QString(),
                               Tr::tr("Run again"), m_runAgain);
            });
        return;
    }
    m_looking.start(
        {}, [origin = m_analysis.subject().origin](const Progress& progress) { return hasChanged(origin, progress); },
        [this](bool changed) {
            m_changed->say(Banner::Tone::Note, changed ? Tr::tr("The files of this run have changed.") : QString(),
                           Tr::tr("Reload"), [this] { reloadFiles(m_analysis); });
        });
}

} // namespace tl

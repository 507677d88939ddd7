#include "ui/faults/running/experimenter.h"

#include "core/debugging/audit.h"
#include "core/debugging/diagnosing.h"
#include "core/debugging/experiments.h"
#include "core/store/trial_store.h"
#include "ui/session/tool_settings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/dialogs.h"

#include <QDeadlineTimer>
#include <QSettings>

namespace tl {

namespace {

constexpr std::chrono::milliseconds trialInterval(400);
constexpr auto riskKey = "knowsOfExperiments";

double budgetSeconds()
{
    const int seconds = ToolSettings::load().experimentSeconds;
    return seconds > 0 ? seconds : defaultBudgetSeconds;
}

} // namespace

struct Experimenter::Latest {
    std::mutex mutex;
    TrialsPtr trials;
    /// Until then the trials are not copied again.
    QDeadlineTimer due;
};

Experimenter::Experimenter(FaultAnalysis& analysis, QWidget* owner) : m_analysis(analysis), m_owner(owner)
{
    m_poll.setInterval(trialInterval);
    connect(&m_poll, &QTimer::timeout, this, [this, shown = TrialsPtr()]() mutable {
        const TrialsPtr trials = latestTrials();
        if (trials && !m_analysis.isBusy() && std::exchange(shown, trials) != trials)
            m_analysis.setLiveTrials(m_run, trials);
    });
}

// Closing the project keeps the trials that have ended.
Experimenter::~Experimenter()
{
    stop();
    if (const TrialsPtr trials = isRunning() ? latestTrials() : nullptr)
        save(trials, {});
}

void Experimenter::save(const TrialsPtr& trials, Topics topics)
{
    m_analysis.session().write(
        {}, topics, [run = m_run, trials](ProjectFile& project, const Progress&) { saveTrials(project, run, *trials); },
        [] {});
}

void Experimenter::experiment(const Suite& suite, const std::vector<int>& focus, bool stopsEarly)
{
    const ExperimentOptions options{budgetSeconds(), focus, stopsEarly};
    ask(Tr::tr("Trying small changes"),
        [suite, options](const LocalizationPtr& localization, const auto& listener, const Progress& progress) {
            return tl::experiment(suite, localization, options, listener, progress);
        });
}

void Experimenter::audit(const Suite& suite)
{
    ask(Tr::tr("Auditing"), [suite, seconds = budgetSeconds()](const LocalizationPtr& localization,
                                                               const auto& listener, const Progress& progress) {
        return tl::audit(suite, localization, seconds, {}, listener, progress).trials;
    });
}

void Experimenter::whenStopped(std::function<void()> next)
{
    if (isRunning()) {
        m_next = std::move(next);
        stop();
    } else {
        next();
    }
}

void Experimenter::ask(const QString& label, const Work& work)
{
    const auto begin = [this, label, work, run = m_analysis.subject().run] {
        whenStopped([this, label, work, run] {
            if (m_analysis.localization() && m_analysis.subject().run == run)
                start(label, work);
        });
    };
    if (QSettings().contains(riskKey)) {
        begin();
        return;
    }
    auto* dialog = new Dialog("experimentsNotice", Tr::tr("Experiments"), m_owner);
    for (QLabel* text :
         {headingLabel(Tr::tr("Try small changes to the code?"), 1.2),
          plainLabel(Tr::tr("Testloom changes one line at a time, in a copy, and runs the tests of that "
                            "line again. Your files stay as they are.")),
          plainLabel(Tr::tr("Changed code can do whatever the tests do, and do it differently. If they "
                            "write to a shared database or call a real service, so will the experiments."))})
        dialog->body()->addWidget(wrapping(text));
    dialog->okButton()->setText(Tr::tr("&Try changes"));
    dialog->buttons()->button(QDialogButtonBox::Cancel)->setText(Tr::tr("Not now"));
    connect(dialog, &QDialog::accepted, this, [begin] {
        QSettings().setValue(riskKey, true);
        begin();
    });
    dialog->resize(dialog->minimumWidth(), dialog->heightForWidth(dialog->minimumWidth()));
    dialog->open();
}

void Experimenter::start(const QString& label, const Work& work)
{
    const TrialsPtr known = m_analysis.trials();
    m_triedBefore = std::ssize(known->changes);
    m_run = m_analysis.subject().summary.id;
    m_latest = std::make_shared<Latest>();
    const auto listener = [latest = m_latest](const Trials& trials) {
        const std::scoped_lock lock(latest->mutex);
        if (latest->due.hasExpired()) {
            latest->trials = std::make_shared<const Trials>(trials);
            latest->due.setRemainingTime(trialInterval / 2);
        }
    };
    const auto tryChanges = [work, listener, known, localization = m_analysis.localization(),
                             origin = m_analysis.subject().origin](const Progress& progress) {
        if (hasSourceChanged(origin, progress))
            throw Error(Tr::tr("The source has changed since this run. Run the tests again first."));
        return std::make_shared<const Trials>(work(withTrials(localization, known), listener, progress));
    };
    const auto abandoned = [this](const std::optional<Error>& error) {
        if (error)
            showError(m_owner, *error);
        end(latestTrials());
    };
    m_stop = m_analysis.session().jobs().start(
        this, {label, Jobs::Lane::Reading, withCallback(tryChanges, [this](const TrialsPtr& trials) { end(trials); }),
               abandoned});
    m_analysis.session().notify({});
    m_poll.start();
    emit runningChanged();
}

TrialsPtr Experimenter::latestTrials() const
{
    const std::scoped_lock lock(m_latest->mutex);
    return m_latest->trials;
}

void Experimenter::end(const TrialsPtr& trials)
{
    m_poll.stop();
    m_latest.reset();
    if (trials) {
        const qint64 fresh = std::ssize(trials->changes) - m_triedBefore;
        m_analysis.setLiveTrials(m_run, trials);
        save(trials, Topic::Runs);
        m_analysis.session().notify(fresh > 0 ? counted(fresh, Tr::tr("Tried %1 change."), Tr::tr("Tried %1 changes."))
                                              : Tr::tr("There is no change left to try here."));
    }
    emit runningChanged();
    if (m_next)
        std::exchange(m_next, {})();
}

} // namespace tl

#include "ui/drafts/survey.h"

#include "core/backlog/case_draft.h"

#include <mutex>

namespace tl {

struct Survey::Findings {
    std::mutex mutex;
    QHash<QString, Readiness> readiness;
};

Survey::Survey(Backlog& backlog, QWidget* owner)
    : m_backlog(backlog), m_findings(std::make_shared<Findings>()), m_drafting(backlog.session().jobs(), owner)
{
    m_poll.setInterval(std::chrono::milliseconds(400));
    connect(&m_poll, &QTimer::timeout, this, &Survey::takeFindings);
    connect(&backlog, &Backlog::drafterChanged, this, [this] {
        takeFindings();
        m_current.clear();
        start();
    });
    connect(&backlog, &Backlog::caseChanged, this, [this](const QString& name) {
        takeFindings();
        m_current.remove(name);
        m_readiness.remove(name);
        start();
        emit progressed();
    });
    connect(&m_drafting, &Task::cancelled, this, [this] {
        m_isCancelled = true;
        takeFindings();
        emit progressed();
    });
}

void Survey::setWanted(bool isWanted)
{
    m_isWanted = isWanted;
    takeFindings();
    start();
}

void Survey::resume()
{
    m_isCancelled = false;
    start();
    emit progressed();
}

void Survey::start()
{
    m_drafting.cancel();
    m_findings = std::make_shared<Findings>();
    if (!m_isWanted || m_isCancelled)
        return;
    std::vector<BacklogCase> cases;
    std::ranges::copy_if(m_backlog.cases(), std::back_inserter(cases),
                         [this](const BacklogCase& each) { return !each.isDone() && !m_current.contains(each.name); });
    if (cases.empty())
        return;
    std::ranges::stable_partition(cases, [this](const BacklogCase& each) { return !m_readiness.contains(each.name); });
    const QString label = Tr::tr("Drafting the backlog");
    m_poll.start();
    m_drafting.start(
        label,
        [label, cases = std::move(cases), drafter = *m_backlog.drafter(),
         findings = m_findings](const Progress& progress) {
            for (qint64 done = 0; const BacklogCase& manual : cases) {
                progress.report(label, done++, std::ssize(cases));
                const Readiness readiness =
                    readinessOf(draftCase(drafter, manual, progress.silent()).draft.cases.front());
                const std::scoped_lock lock(findings->mutex);
                findings->readiness.insert(manual.name, readiness);
            }
        },
        [this] { takeFindings(); });
}

void Survey::takeFindings()
{
    if (!m_drafting.isRunning())
        m_poll.stop();
    std::unique_lock lock(m_findings->mutex);
    const QHash<QString, Readiness> found = std::exchange(m_findings->readiness, {});
    lock.unlock();
    m_readiness.insert(found);
    for (const QString& name : found.keys())
        m_current.insert(name);
    if (!found.isEmpty())
        emit progressed();
}

} // namespace tl

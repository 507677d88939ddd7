#include "ui/shell/status_bar.h"

#include "core/workspace/jobs.h"
#include "core/workspace/snapshot.h"
#include "ui/widgets/controls.h"

#include <QProgressBar>
#include <QPushButton>

namespace tl {

namespace {

constexpr int pollMs = 80;
constexpr int progressSteps = 1000;
constexpr int widestStage = 560;

} // namespace

StatusBar::StatusBar(Jobs& jobs)
    : m_jobs(jobs), m_counts(mutedLabel()), m_job(new QWidget), m_stage(plainLabel()), m_progress(new QProgressBar)
{
    setSizeGripEnabled(false);
    m_counts->setObjectName("projectCounts");
    m_counts->setContentsMargins(6, 0, 0, 0);
    m_counts->setMinimumWidth(1);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(140, 8);
    m_progress->setAccessibleName(Tr::tr("Progress"));
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    cancel->setObjectName("cancelJob");
    rowOf({m_stage, m_progress, cancel}, m_job);
    m_job->setContentsMargins(0, 0, 8, 0);
    // The screens must not jump when a job appears.
    m_counts->setMinimumHeight(cancel->sizeHint().height());
    addWidget(m_counts, 1);
    addPermanentWidget(m_job);
    m_job->hide();

    m_poll.setInterval(pollMs);
    connect(&m_poll, &QTimer::timeout, this, &StatusBar::showJob);
    connect(&jobs, &Jobs::started, this, [this] {
        if (!m_poll.isActive())
            m_poll.start();
    });
    connect(cancel, &QPushButton::clicked, &jobs, &Jobs::cancelShown);
}

void StatusBar::showCounts(const Knowledge* knowledge)
{
    if (knowledge == nullptr) {
        m_counts->clear();
        return;
    }
    const Graph& graph = knowledge->graph;
    const QStringList counts{
        counted(std::ssize(knowledge->corpus->documents), Tr::tr("%1 document"), Tr::tr("%1 documents")),
        counted(graph.count(NodeKind::Function), Tr::tr("%1 function"), Tr::tr("%1 functions")),
        counted(graph.count(NodeKind::Step), Tr::tr("%1 distinct step"), Tr::tr("%1 distinct steps")),
        counted(graph.count(NodeKind::Concept), Tr::tr("%1 concept"), Tr::tr("%1 concepts")),
        counted(std::ssize(graph.edges()), Tr::tr("%1 relation"), Tr::tr("%1 relations")),
    };
    m_counts->setText(counts.join(u"  ·  "));
}

void StatusBar::showJob()
{
    const std::optional<Jobs::Status> status = m_jobs.status();
    m_job->setVisible(status.has_value());
    if (status) {
        m_stage->setText(fontMetrics().elidedText(status->text, Qt::ElideMiddle, widestStage));
        m_progress->setMaximum(status->total > 0 ? progressSteps : 0);
        m_progress->setValue(status->total > 0 ? static_cast<int>(status->done * progressSteps / status->total) : 0);
    }
    if (m_jobs.isIdle())
        m_poll.stop();
}

} // namespace tl

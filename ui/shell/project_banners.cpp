#include "ui/shell/project_banners.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

namespace tl {

ProjectBanners::ProjectBanners(Session& session)
    : m_session(session), m_stale(new Banner("staleBanner")), m_dictionaries(new Banner("dictionaryBanner")),
      m_outdated(new Banner("refreshBanner"))
{
    columnOf({m_stale, m_dictionaries, m_outdated}, this)->setSpacing(0);
    connect(&session, &Session::rebuildAbandoned, this, &ProjectBanners::showAbandonedRebuild);
    connect(&session, &Session::outdatedSourcesChanged, this, &ProjectBanners::offerRefresh);
    connect(&session, &Session::changed, this, [this](Topics topics) {
        if (topics.testFlag(Topic::Snapshot))
            showSnapshotWarnings();
    });
}

void ProjectBanners::showAbandonedRebuild(const std::optional<Error>& error)
{
    const QString text = Tr::tr("The graph was not rebuilt, so the screens may lack the latest changes.");
    m_stale->say(Banner::Tone::Warning, error ? text + u' ' + error->message() : text, Tr::tr("Rebuild"), [this] {
        m_stale->hide();
        m_session.reload();
    });
}

void ProjectBanners::showSnapshotWarnings()
{
    m_stale->hide();
    QStringList messages;
    for (const Error& warning : m_session.snapshot()->warnings)
        messages.append(warning.message());
    m_dictionaries->say(Banner::Tone::Warning, messages.join(u' '));
}

void ProjectBanners::offerRefresh()
{
    const std::vector<SourceSummary>& sources = m_session.outdatedSources();
    QString text;
    if (sources.size() == 1)
        text = Tr::tr("“%1” has changed since it was imported.").arg(sources.front().name);
    else if (!sources.empty())
        text = Tr::tr("%1 sources have changed since they were imported.").arg(sources.size());
    m_outdated->say(Banner::Tone::Note, text, Tr::tr("Refresh"),
                    [this] { m_session.requestRefresh(m_session.outdatedSources()); });
}

} // namespace tl

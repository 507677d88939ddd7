#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace tl {

class Banner;

/// What the user should know on every screen: that the answers are out of date, that a dictionary is missing, or that
/// imported files have changed.
class ProjectBanners : public QWidget {
public:
    explicit ProjectBanners(Session& session);

private:
    void showAbandonedRebuild(const std::optional<Error>& error);
    void showSnapshotWarnings();
    void offerRefresh();

    Session& m_session;
    Banner* m_stale;
    Banner* m_dictionaries;
    Banner* m_outdated;
};

} // namespace tl

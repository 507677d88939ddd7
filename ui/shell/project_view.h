#pragma once

#include "ui/session/page.h"

class QStackedWidget;

namespace tl {

/// An open project's screens, and the way from one to another.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    ProjectView(std::shared_ptr<ProjectFile> project, Jobs& jobs, QWidget* window);
    ~ProjectView() override;

    Session& session() { return m_session; }
    Page& currentPage() const;

    /// Goes to a place, and lets Back return from it.
    void follow(const Link& link);
    void goBack();
    void goForward();
    bool canGoBack() const { return !m_back.empty(); }
    bool canGoForward() const { return !m_forward.empty(); }

signals:
    void moved(tl::Screen screen);

private:
    void show(const Link& link);
    void travel(std::vector<Link>& from, std::vector<Link>& to);

    Session m_session;

    QStackedWidget* m_pages;
    std::vector<Link> m_back;
    std::vector<Link> m_forward;
};

} // namespace tl

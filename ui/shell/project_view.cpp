#include "ui/shell/project_view.h"

#include "ui/shell/project_banners.h"
#include "ui/shell/screens.h"
#include "ui/widgets/controls.h"

#include <QStackedWidget>

namespace tl {

ProjectView::ProjectView(std::shared_ptr<ProjectFile> project, Jobs& jobs, QWidget* window)
    : m_session(std::move(project), jobs, window), m_pages(new QStackedWidget)
{
    // The rail turns to Sources before that screen hears of the import.
    connect(&m_session, &Session::importRequested, this, [this] { follow({Screen::Sources}); });
    for (const ScreenInfo& screen : screens()) {
        Page* page = screen.make(m_session);
        page->setObjectName(screen.name + u"Page"_s);
        m_pages->addWidget(page);
    }
    columnOf({new ProjectBanners(m_session), m_pages}, this)->setSpacing(0);

    connect(&m_session, &Session::linkFollowed, this, &ProjectView::follow);
}

// The pages refer to the session, and QWidget would delete them only after it.
ProjectView::~ProjectView()
{
    m_pages->hide();
    delete m_pages;
}

Page& ProjectView::currentPage() const
{
    return *static_cast<Page*>(m_pages->currentWidget());
}

void ProjectView::follow(const Link& link)
{
    const Link here = currentPage().place();
    const bool stays = link == here || link == Link{here.screen};
    if (!stays && isVisible()) {
        m_back.push_back(here);
        m_forward.clear();
    }
    show(link);
}

void ProjectView::goBack()
{
    travel(m_back, m_forward);
}

void ProjectView::goForward()
{
    travel(m_forward, m_back);
}

void ProjectView::travel(std::vector<Link>& from, std::vector<Link>& to)
{
    if (from.empty())
        return;
    const Link link = from.back();
    from.pop_back();
    to.push_back(currentPage().place());
    show(link);
}

void ProjectView::show(const Link& link)
{
    m_pages->setCurrentIndex(static_cast<int>(link.screen));
    Page& page = currentPage();
    page.setFocus();
    if (link != Link{link.screen} && link != page.place())
        page.open(link);
    emit moved(link.screen);
}

} // namespace tl

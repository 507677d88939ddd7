#include "ui/drafts/writing_page.h"

#include "ui/drafts/backlog_page.h"
#include "ui/drafts/case_dialog.h"
#include "ui/recommend/recommend_page.h"
#include "ui/widgets/controls.h"

#include <QTabBar>
#include <QTabWidget>

namespace tl {

WritingPage::WritingPage(Session& session)
    : Page(session, Screen::Recommend), m_tabs(new QTabWidget),
      m_recommend(new RecommendPage(session, [this](const std::vector<CaseStep>& steps) { draftCase(steps); })),
      m_backlog(new BacklogPage(session))
{
    setContentsMargins(10, 4, 10, 4);
    m_tabs->setObjectName("writingTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setAccessibleName(Tr::tr("Recommend"));
    m_tabs->addTab(m_recommend, Tr::tr("Functions for a step"));
    m_tabs->addTab(m_backlog, Tr::tr("Backlog"));
    for (Page* page : {m_recommend, static_cast<Page*>(m_backlog)})
        page->setContentsMargins(0, 8, 0, 0);
    columnOf({m_tabs}, content());
    content()->setFocusProxy(m_recommend);

    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        content()->setFocusProxy(&currentPage());
        // The arrow keys go on working in the row of tabs.
        if (!m_tabs->tabBar()->hasFocus())
            setFocus();
    });
    QAction* other =
        scopedAction(this, "switchTab", {}, Tr::tr("To the backlog, or back to the step"), QKeySequence("Ctrl+B"),
                     [this] { m_tabs->setCurrentIndex(1 - m_tabs->currentIndex()); });
    // The banners above the page can take the focus too.
    other->setShortcutContext(Qt::WindowShortcut);
    m_tabs->setTabToolTip(1, other->toolTip());
    connect(&m_backlog->backlog(), &Backlog::listChanged, this, &WritingPage::showCount);
    connect(&m_backlog->backlog(), &Backlog::caseChanged, this, &WritingPage::showCount);
}

Page& WritingPage::currentPage() const
{
    return *static_cast<Page*>(m_tabs->currentWidget());
}

void WritingPage::refresh(Topics changed)
{
    const SnapshotPtr& snapshot = session().snapshot();
    if (snapshot && snapshot->corpus->functions.empty()) {
        showEmpty("recommend", Tr::tr("No test functions yet"),
                  Tr::tr("Import your test code, or a table of functions, and Testloom recommends them for a step."),
                  importButtons());
        return;
    }
    showContent();
    if (snapshot && changed.testFlag(Topic::Snapshot))
        m_backlog->backlog().reload();
}

void WritingPage::draftCase(const std::vector<CaseStep>& steps)
{
    BacklogCase asked;
    for (const CaseStep& step : steps)
        asked.content.steps.push_back(
            {.text = step.text.simplified(),
             .functions = step.functions.isEmpty() ? std::nullopt : std::optional(step.functions)});
    if (m_backlog->backlog().drafter())
        typeCase(this, m_backlog->backlog(), asked);
}

void WritingPage::showCount()
{
    const qint64 left = std::ranges::count(m_backlog->backlog().cases(), false, &BacklogCase::isDone);
    m_tabs->setTabText(1, left > 0 ? Tr::tr("Backlog (%L1)").arg(left) : Tr::tr("Backlog"));
}

void WritingPage::open(const Link& link)
{
    m_tabs->setCurrentWidget(link.kind == Link::Kind::Case ? m_backlog : m_recommend);
    if (link != currentPage().place())
        currentPage().open(link);
}

// Even with no step typed, Back has to find the tab again.
Link WritingPage::place() const
{
    const Link link = currentPage().place();
    return link.kind == Link::Kind::None ? Link{Screen::Recommend, Link::Kind::Step} : link;
}

QList<QAction*> WritingPage::exportActions() const
{
    return currentPage().exportActions();
}

} // namespace tl

#include "ui/drafts/backlog_page.h"

#include "ui/drafts/backlog_lists.h"
#include "ui/drafts/case_dialog.h"
#include "ui/drafts/case_editor.h"

#include <QStackedLayout>

namespace tl {

BacklogPage::BacklogPage(Session& session)
    : Page(session, Screen::Recommend), m_backlog(session, this), m_lists(new BacklogLists(m_backlog)),
      m_editor(new CaseEditor(m_backlog)), m_views(new QStackedLayout(content()))
{
    m_views->addWidget(m_lists);
    m_views->addWidget(m_editor);
    content()->setFocusProxy(m_lists);
    connect(&m_backlog, &Backlog::listChanged, this, [this] {
        if (!m_editor->name().isEmpty() && m_backlog.indexOf(m_editor->name()) < 0)
            open(linkToCase());
        showState();
    });
}

// The views refer to the backlog, and QWidget would delete them only after it.
BacklogPage::~BacklogPage()
{
    delete m_editor;
    delete m_lists;
}

void BacklogPage::open(const Link& link)
{
    const bool isCase = m_backlog.indexOf(link.name) >= 0;
    m_editor->open(isCase ? link.name : QString(), link.line);
    QWidget* view = isCase ? static_cast<QWidget*>(m_editor) : m_lists;
    m_views->setCurrentWidget(view);
    content()->setFocusProxy(view);
    if (isCase)
        m_lists->select(link.name);
    if (isVisible())
        setFocus();
}

Link BacklogPage::place() const
{
    return linkToCase(m_editor->name());
}

void BacklogPage::refresh(Topics)
{
    if (!m_backlog.drafter())
        showLoading();
}

void BacklogPage::showState()
{
    if (!m_backlog.cases().empty()) {
        showContent();
        return;
    }
    showEmpty("table", Tr::tr("No manual cases yet"),
              Tr::tr("Import a table of test cases, such as an export of your test manager, or type one in. Testloom "
                     "drafts each as a test in the style of your suite."),
              {{Tr::tr("Import cases…"), [this] { session().requestImportHere(); }},
               {Tr::tr("New case…"), [this] { typeCase(this, m_backlog); }}});
}

} // namespace tl

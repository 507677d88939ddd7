#pragma once

#include "ui/drafts/backlog.h"
#include "ui/session/page.h"

class QStackedLayout;

namespace tl {

class BacklogLists;
class CaseEditor;

/// The Backlog tab: the lists, or the one case that is open.
class BacklogPage : public Page {
public:
    explicit BacklogPage(Session& session);
    ~BacklogPage() override;

    Backlog& backlog() { return m_backlog; }
    void open(const Link& link) override;
    Link place() const override;

protected:
    void refresh(Topics changed) override;

private:
    void showState();

    Backlog m_backlog;
    BacklogLists* m_lists;
    CaseEditor* m_editor;
    QStackedLayout* m_views;
};

} // namespace tl

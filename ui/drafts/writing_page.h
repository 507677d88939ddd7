#pragma once

#include "ui/session/page.h"

class QTabWidget;

namespace tl {

class BacklogPage;
struct CaseStep;

/// The Recommend screen: one tab finds functions for a step, and the other turns manual cases into tests.
class WritingPage : public Page {
public:
    explicit WritingPage(Session& session);

    void open(const Link& link) override;
    Link place() const override;
    QList<QAction*> exportActions() const override;

protected:
    void refresh(Topics changed) override;

private:
    Page& currentPage() const;
    void draftCase(const std::vector<CaseStep>& steps);
    void showCount();

    QTabWidget* m_tabs;
    Page* m_recommend;
    BacklogPage* m_backlog;
};

} // namespace tl

#pragma once

#include "ui/session/task.h"

class QAction;

namespace tl {

class Session;
struct MergePlan;

/// Exports the review as CSV, merges a colleague's, and keeps it in a file for git.
class ReviewExchangeActions {
public:
    ReviewExchangeActions(Session& session, QWidget* owner);

    QAction* const exportReview;
    QAction* const mergeReview;
    QAction* const followFile;
    QAction* const unfollowFile;

private:
    void save();
    void read();
    void follow();
    void merge(const MergePlan& plan);

    Session& m_session;
    QWidget* m_owner;
    Task m_reading;
};

} // namespace tl

#pragma once

#include "ui/session/task.h"

class QAction;

namespace tl {

class Session;
struct MergePlan;

/// Exports the review as CSV, and merges a colleague's.
class ReviewExchangeActions {
public:
    ReviewExchangeActions(Session& session, QWidget* owner);

    QAction* const exportReview;
    QAction* const mergeReview;

private:
    void save();
    void read();
    void merge(const MergePlan& plan);

    Session& m_session;
    QWidget* m_owner;
    Task m_reading;
};

} // namespace tl

#pragma once

#include "core/workspace/latest_job.h"

namespace tl {

/// A screen's background work. Its errors are shown in a dialog over `owner`, unless failed() is connected.
class Task : public LatestJob {
public:
    Task(Jobs& jobs, QWidget* owner) : LatestJob(jobs), m_owner(owner) {}

private:
    void fail(const Error& error) override;

    QWidget* m_owner;
};

} // namespace tl

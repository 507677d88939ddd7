#pragma once

#include <QString>

#include <exception>
#include <functional>
#include <stop_token>

namespace tl {

/// Thrown by Progress when the user cancels. It is no Error, so code that recovers from errors lets it through.
struct Cancelled : std::exception {};

/// How long work reports on itself and learns that it should stop. The default reports nowhere and never stops.
/// Threads may share one, so a callback must bear calls from several.
class Progress {
public:
    /// `total` is 0 where the amount of work is unknown.
    using Callback = std::function<void(const QString& stage, qint64 done, qint64 total)>;

    Progress() = default;
    explicit Progress(Callback callback, std::stop_token stop = {})
        : m_callback(std::move(callback)), m_stop(std::move(stop))
    {
    }

    /// Throws Cancelled if the work should stop. Cheap enough for an inner loop.
    void check() const
    {
        if (m_stop.stop_requested())
            throw Cancelled();
    }

    /// As check(), then reports.
    void report(const QString& stage, qint64 done = 0, qint64 total = 0) const
    {
        check();
        if (m_callback)
            m_callback(stage, done, total);
    }

    /// For a part of the work that should stop with the whole but not report.
    Progress silent() const { return Progress({}, m_stop); }

    /// For a part of the work that reports all its steps as one stage.
    Progress renamed(const QString& stage) const
    {
        return Progress([*this, stage](const QString&, qint64 done, qint64 total) { report(stage, done, total); },
                        m_stop);
    }

private:
    Callback m_callback;
    std::stop_token m_stop;
};

} // namespace tl

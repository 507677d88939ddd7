#pragma once

#include "ui/drafts/backlog.h"

#include <QSet>

namespace tl {

/// Drafts the backlog's cases in the background, to learn how much of each can be drafted. When the drafter changes,
/// the old figures stand until new ones replace them.
class Survey : public QObject {
    Q_OBJECT

public:
    Survey(Backlog& backlog, QWidget* owner);

    /// It works only while someone looks at its figures, and goes on later from where it stopped.
    void setWanted(bool isWanted);
    /// After Cancel it waits for resume().
    bool isCancelled() const { return m_isCancelled; }
    void resume();

    /// By a case's name.
    const QHash<QString, Readiness>& readiness() const { return m_readiness; }

signals:
    void progressed();

private:
    struct Findings;

    void start();
    void takeFindings();

    Backlog& m_backlog;
    QHash<QString, Readiness> m_readiness;
    /// The cases whose figures are those of the present drafter and choices.
    QSet<QString> m_current;
    bool m_isWanted = false;
    bool m_isCancelled = false;
    /// Shared with the thread that drafts.
    std::shared_ptr<Findings> m_findings;
    QTimer m_poll;
    Task m_drafting;
};

} // namespace tl

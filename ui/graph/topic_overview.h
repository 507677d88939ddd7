#pragma once

#include "core/graph/topics.h"
#include "ui/session/task.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;

namespace tl {

class DetailView;
class Session;

/// The domain at a glance: a card for each topic, beside the selected one's concepts.
class TopicOverview : public QWidget {
public:
    explicit TopicOverview(Session& session);

    /// The topics are found when it is next shown.
    void setKnowledge(KnowledgePtr knowledge);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void findIfStale();
    void listTopics();
    const DomainTopic* currentTopic() const;

    Session& m_session;
    KnowledgePtr m_latest;
    /// The topics, and the snapshot that they are of.
    KnowledgePtr m_knowledge;
    std::vector<DomainTopic> m_topics;
    QLabel* m_summary;
    QCheckBox* m_onlyUntested;
    QListWidget* m_cards;
    DetailView* m_details;
    Task m_finding;
};

} // namespace tl

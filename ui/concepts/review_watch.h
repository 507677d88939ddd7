#pragma once

#include "core/reviewing/questions/questions.h"
#include "core/workspace/snapshot.h"
#include "ui/session/task.h"

namespace tl {

class Session;

/// Answers the project's steps again after each decision, in the background, to tell what the decision changed and
/// what to ask next.
class ReviewWatch : public QObject {
    Q_OBJECT

public:
    struct Findings {
        SnapshotPtr snapshot;
        SurveyPtr survey;
        std::vector<Question> questions;
        /// Empty if no decision led to this snapshot.
        std::optional<ReviewEffect> effect = {};
    };
    using FindingsPtr = std::shared_ptr<const Findings>;

    ReviewWatch(Session& session, QWidget* owner);

    /// Call it after any change to the project.
    void update();

signals:
    /// `decisions` is how many steps of Undo the effect is of. It is negative where they were undone.
    void found(const tl::ReviewWatch::FindingsPtr& findings, int decisions);

private:
    Session& m_session;
    /// What the next effect is measured against. Its survey is null until it has been made.
    SnapshotPtr m_base;
    SurveyPtr m_baseSurvey;
    int m_baseIndex = 0;
    /// Whether anything was done or undone since.
    bool m_hasEdits = false;
    Task m_surveying;
};

} // namespace tl

#include "ui/concepts/review_watch.h"

#include "ui/session/session.h"

namespace tl {

ReviewWatch::ReviewWatch(Session& session, QWidget* owner) : m_session(session), m_surveying(session.jobs(), owner)
{
    connect(&session.undoStack(), &QUndoStack::indexChanged, this, [this] {
        m_hasEdits = true;
        m_surveying.cancel();
    });
}

void ReviewWatch::update()
{
    if (!m_session.isSnapshotCurrent())
        return;
    const SnapshotPtr snapshot = m_session.snapshot();
    const int index = m_session.undoStack().index();
    if (snapshot == m_base && m_baseSurvey && !m_hasEdits)
        return;
    if (!m_base || !m_hasEdits) {
        m_base = snapshot;
        m_baseSurvey = nullptr;
        m_baseIndex = index;
        m_hasEdits = false;
    }
    const auto survey = [snapshot, base = m_base, known = m_baseSurvey](const Progress& progress) {
        const SurveyPtr before = known ? known : surveyOf(base->learnedRecommender(progress), progress);
        Findings findings = {snapshot, before, {}};
        if (snapshot != base) {
            findings.survey = surveyOf(snapshot->recommender().withWeights(before->recommender.weights()), progress);
            findings.effect = effectBetween(*before, *findings.survey);
        }
        findings.questions = findQuestions(*snapshot, *findings.survey, progress);
        return std::make_shared<const Findings>(std::move(findings));
    };
    m_surveying.start(Tr::tr("Answering the project's steps"), survey, [this, index](const FindingsPtr& findings) {
        m_session.jobs().discard(std::exchange(m_base, findings->snapshot));
        m_session.jobs().discard(std::exchange(m_baseSurvey, findings->survey));
        m_hasEdits = false;
        emit found(findings, index - std::exchange(m_baseIndex, index));
    });
}

} // namespace tl

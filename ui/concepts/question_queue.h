#pragma once

#include "ui/concepts/review_watch.h"

#include <QSet>
#include <QWidget>

namespace tl {

class DetailView;
class TablePanel;

/// The open questions beside the evidence for the selected one. One key answers, and the next is shown at once.
class QuestionQueue : public QWidget {
public:
    explicit QuestionQueue(Session& session);

    void setFindings(ReviewWatch::FindingsPtr findings);

private:
    TablePanel* makeTable();
    QLayout* makeButtons();
    const Question& at(int row) const { return m_findings->questions[row]; }
    void showQuestion();
    void reply(Reply reply);
    void replyWithOtherTerm();
    void record(const QString& label, const std::function<void(ProjectFile&)>& change);
    void selectNext();
    void selectQuestion(quint64 key);

    Session& m_session;
    ReviewWatch::FindingsPtr m_findings;
    /// The keys of those that were answered since the questions were found.
    QSet<quint64> m_answered;
    /// One that Undo has reopened, to select as soon as it is listed.
    quint64 m_reopened = 0;
    TablePanel* m_table;
    DetailView* m_evidence;
    QAction* m_yes = nullptr;
    QAction* m_first = nullptr;
    QAction* m_second = nullptr;
    QAction* m_other = nullptr;
    QAction* m_no = nullptr;
    QAction* m_skip = nullptr;
};

} // namespace tl

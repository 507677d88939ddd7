#pragma once

#include "core/workspace/snapshot.h"

#include <QHash>
#include <QWidget>

class QComboBox;
class QSpinBox;

namespace tl {

class TablePanel;

/// The candidates with their order and filters. It shows a decision at once, ahead of the snapshot that has it.
class CandidateTable : public QWidget {
    Q_OBJECT

public:
    CandidateTable();

    TablePanel& panel() const { return *m_panel; }

    /// Keeps the current term. `hasEveryDecision` says that the snapshot has caught up with showStates().
    void setKnowledge(KnowledgePtr knowledge, bool hasEveryDecision);
    void showStates(const Candidates& terms);

    /// With the states that are shown.
    std::optional<Candidate> current() const;
    Candidates selected() const;

    /// Clears the filters if they hide it. False if it is no candidate.
    bool selectTerm(TermKey key);
    /// The next pending term below the selection, or failing that the first. False if none is shown.
    bool selectNextPending();

signals:
    void currentChanged();

private:
    QLayout* makeFilters();
    void applyFilters();
    void clearFilters();
    const Candidate& at(int row) const { return m_knowledge->candidates[row]; }
    TermState stateAt(int row) const { return m_unsaved.value(at(row).key, at(row).state); }
    Candidate shownAt(int row) const;
    int rowOfKey(TermKey key) const;
    TablePanel* makePanel();

    KnowledgePtr m_knowledge;
    QHash<TermKey, TermState> m_unsaved;
    TablePanel* m_panel;
    QComboBox* m_state;
    QComboBox* m_length;
    QSpinBox* m_frequency;
};

/// In the user's language.
QString labelOf(TermState state);

} // namespace tl

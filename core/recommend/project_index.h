#pragma once

#include "core/recommend/votes.h"

#include <atomic>
#include <mutex>

namespace tl {

/// What all rankers know of a project.
struct ProjectIndex {
    ProjectIndex(std::shared_ptr<const Corpus> ownCorpus, const Graph& ownGraph, QByteArray savedVotes)
        : corpus(std::move(ownCorpus)), graph(ownGraph), vocabulary(graph), synonyms(*corpus, graph, vocabulary),
          functions(*corpus, vocabulary, synonyms), steps(*corpus, graph, vocabulary, synonyms),
          m_savedVotes(std::move(savedVotes))
    {
        vocabulary.sortWords();
    }

    /// How many steps, and fields of functions, have the term.
    int usesOf(TermId term) const { return steps.stepsWith.lengthOf(term) + functions.matches.lengthOf(term); }

    /// By term. The first call learns them, unless the saved ones fit.
    const Ragged<TermVote>& votes() const
    {
        std::call_once(m_learning, [this] {
            m_votes = learnVotes(steps, functions.size(), m_savedVotes);
            m_hasVotes = true;
        });
        return m_votes.byTerm;
    }

    QByteArray votesToSave() const { return m_hasVotes ? m_votes.toSave : QByteArray(); }

    std::shared_ptr<const Corpus> corpus;
    Graph graph;
    Vocabulary vocabulary;
    Synonyms synonyms;
    FunctionIndex functions;
    StepIndex steps;

private:
    QByteArray m_savedVotes;
    mutable std::once_flag m_learning;
    mutable std::atomic_bool m_hasVotes = false;
    mutable Votes m_votes;
};

} // namespace tl

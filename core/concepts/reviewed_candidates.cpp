#include "core/base/tr.h"
#include "core/concepts/analysis.h"
#include "core/concepts/mining.h"

#include <QRegularExpression>

namespace tl {
namespace {

class Overlay {
public:
    explicit Overlay(const Candidates& mined) : m_candidates(mined), m_mined(mined.size()), m_places(mined.size())
    {
        for (std::size_t place = 0; place < mined.size(); ++place)
            m_places.add(mined[place].key, place);
    }

    void decide(const Decision& decision)
    {
        Candidate& candidate = m_candidates[placeOf(decision.term)];
        candidate.state = decision.state;
        if (decision.state == TermState::Added)
            candidate.term = decision.term;
    }

    /// Projects hold decisions from when "gone" was listed as "go". They still stand for it, until it gets its own.
    void inherit(const Decision& decision)
    {
        static const QRegularExpression go(uR"(\b(go|goes|going|went)\b)"_s, QRegularExpression::CaseInsensitiveOption);
        const std::size_t* place = m_places.find(termKey(QString(decision.term).replace(go, u"gone"_s)));
        if (place && m_candidates[*place].state == TermState::Pending)
            m_candidates[*place].state = decision.state == TermState::Added ? TermState::Accepted : decision.state;
    }

    /// Naming a term in a relation or a glossary says that it is a concept, unless a decision says otherwise.
    void imply(const QString& term)
    {
        if (termKey(term) == 0)
            return;
        const std::size_t place = placeOf(term);
        if (m_candidates[place].state == TermState::Pending)
            m_candidates[place].state = place < m_mined ? TermState::Accepted : TermState::Added;
    }

    Candidates finish(const Analysis& analysis, bool reviewedOnly)
    {
        for (Candidate& candidate : m_candidates)
            candidate.provisional &= candidate.state == TermState::Pending && !reviewedOnly;
        if (m_candidates.size() > m_mined) {
            countOccurrences(analysis, m_unmined, std::span(m_candidates).subspan(m_mined));
            sortCandidates(m_candidates);
        }
        return std::move(m_candidates);
    }

private:
    std::size_t placeOf(const QString& term)
    {
        const TermKey key = termKey(term);
        const std::size_t place = m_places.insert(key, m_candidates.size());
        if (place == m_candidates.size()) {
            m_unmined.add(static_cast<int>(place - m_mined), key, term, true);
            m_candidates.push_back(
                {.term = term.simplified(), .key = key, .length = std::max<int>(1, tokenize(term).size())});
        }
        return place;
    }

    Candidates m_candidates;
    std::size_t m_mined;
    KeyMap<std::size_t> m_places;
    TermIndex m_unmined;
};

} // namespace

Candidates reviewCandidates(const Corpus& corpus, const Analysis& analysis, const Review& review)
{
    const Review standing = settled(review);
    Overlay overlay(analysis.mined);
    for (const Decision& decision : standing.decisions)
        overlay.decide(decision);
    for (const Decision& decision : standing.decisions)
        overlay.inherit(decision);
    for (const RelationEdit& edit : standing.relations) {
        for (const NodeName& end : {edit.source, edit.target}) {
            if (!edit.removed && end.kind == NodeKind::Concept)
                overlay.imply(end.name);
        }
    }
    for (const GlossaryEntry& entry : corpus.glossary) {
        for (const QString& term : entry.terms)
            overlay.imply(term);
    }
    return overlay.finish(analysis, review.reviewedOnly);
}

} // namespace tl

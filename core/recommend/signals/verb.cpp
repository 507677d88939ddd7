// Whether a function's name starts with the verb that the query's first word calls for.

#include "core/recommend/signal.h"

namespace tl {
namespace {

class VerbSignal : public Signal {
public:
    explicit VerbSignal(const ProjectIndex& index) : m_index(index)
    {
        const StepIndex& steps = index.steps;
        std::vector<std::pair<int, VerbShare>> entries;
        SparseSums<float> uses(index.vocabulary.size());
        SparseSums<float> usesByStep(index.vocabulary.size());
        const Ragged<int> stepsOpening = transposed(steps.openings);
        for (TermId opening = 0; opening < stepsOpening.size(); ++opening) {
            for (const int step : stepsOpening[opening]) {
                for (const StepUse& use : steps.uses[step]) {
                    if (const TermId verb = index.functions.verbs[use.function]; verb != unknownTerm)
                        usesByStep[verb] = 1;
                }
                usesByStep.drain([&](int verb, float once) { uses[verb] += once; });
            }
            const auto all = static_cast<float>(stepsOpening.lengthOf(opening) + smoothingCount);
            uses.drain([&](int verb, float count) {
                entries.emplace_back(opening, VerbShare{verb, std::sqrt(count / all)});
            });
        }
        m_verbsAfter = Ragged<VerbShare>::grouped(entries);
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        KeyMap<float> agreement(64);
        forEachVerb(inquiry.query, [&](int, TermId verb, float share) {
            float& best = agreement.insert(verb + 1);
            best = std::max(best, share);
        });
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] = agreement.value(m_index.functions.verbs[inquiry.candidates[at]] + 1);
    }

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        Grounds::OnTerm best;
        forEachVerb(inquiry.query, [&](int term, TermId verb, float share) {
            if (verb == m_index.functions.verbs[function] && share > best.weight)
                best = {term, share, verb};
        });
        // The first word is a term twice: as a word, and as the opening.
        const std::vector<QueryTerm>& terms = inquiry.query.terms;
        for (int at = 0; at < std::ssize(terms); ++at) {
            if (terms[at].id == best.takenFor && terms[at].first == terms[best.term].first)
                best.term = at;
        }
        grounds.terms.push_back(best);
    }

private:
    /// The root of the share of steps with some opening that used a function whose name starts with a verb.
    struct VerbShare {
        TermId verb = unknownTerm;
        float share = 0;
    };

    /// The first word itself counts most where the history lacks it, and so would answer "Delete the tunnel" with
    /// what creates one.
    void forEachVerb(const ParsedQuery& query, const auto& take) const
    {
        constexpr double knownVerbShare = 0.3;
        const auto opening =
            std::ranges::find_if(query.tokens, [](const Token& token) { return !token.is(Token::Number); });
        for (int at = 0; at < std::ssize(query.terms); ++at) {
            const QueryTerm& term = query.terms[at];
            for (const VerbShare& after : m_verbsAfter[term.id])
                take(at, after.verb, after.share);
            const TermId written = term.source == QueryTerm::Source::Own ? term.id : term.origin;
            const bool isNew = m_index.steps.size() > 0 && m_index.steps.stepsWith.lengthOf(written) == 0;
            if (term.first == opening - query.tokens.begin() && term.isWritten())
                take(at, term.id, static_cast<float>(term.strength * (isNew ? 1 : knownVerbShare)));
        }
    }

    const ProjectIndex& m_index;
    /// By opening term.
    Ragged<VerbShare> m_verbsAfter;
};

} // namespace

std::unique_ptr<Signal> makeVerbSignal(const ProjectIndex& index)
{
    return std::make_unique<VerbSignal>(index);
}

} // namespace tl

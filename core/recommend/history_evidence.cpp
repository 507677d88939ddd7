// The evidence of past steps that share terms with the query.

#include "core/recommend/evidence.h"
#include "core/recommend/votes.h"

#include <numeric>

namespace tl {
namespace {

/// What a term adds to each of a function's sums, for each unit of its vote.
struct TermFactors {
    double usage = 0;
    double learned = 0;
    /// Its part in the likeness of a step that has it.
    double likeness = 0;
};

struct HistorySums {
    double usage = 0;
    double learned = 0;
    float nearest = 0;
};

class HistoryFindings : public Findings {
public:
    HistoryFindings(const StepIndex& steps, const Ragged<TermVote>& votes, const ParsedQuery& query,
                    const RecommendOptions& options)
        : m_steps(steps), m_votes(votes), m_query(query), m_options(options)
    {
    }

    void addTo(std::span<FunctionEvidence> evidence)
    {
        weighTerms();
        m_sums.resize(evidence.size());
        for (int term = 0; term < std::ssize(m_factors); ++term) {
            const bool isTelling = m_query.terms[term].isTelling;
            const TermFactors factors = m_factors[term];
            for (const TermVote& vote : votesOf(term)) {
                m_sums[vote.function].usage += factors.usage * vote.usage;
                m_sums[vote.function].learned += factors.learned * vote.learned;
                evidence[vote.function].isMatched |= isTelling;
            }
        }
        for (int function = 0; function < std::ssize(evidence); ++function) {
            if (!evidence[function].isMatched)
                continue;
            HistorySums& sums = m_sums[function];
            for (const int step : m_steps.stepsUsing[function])
                sums.nearest = std::max(sums.nearest, m_likeness[step]);
            evidence[function].parts[PathKind::History] =
                sums.usage + std::max(sums.learned, 0.0) + creditOfNearest(function);
        }
    }

    /// A term's credit is shared by the steps that have it and used the function, the most similar most.
    void explain(int function, PathCollector& paths) const override
    {
        if (m_sums.empty() || m_steps.stepsUsing.lengthOf(function) == 0)
            return;
        std::vector<double> claims(m_steps.size());
        for (const int step : m_steps.stepsUsing[function])
            claims[step] = m_steps.useOf(step, function).share * std::pow(m_likeness[step] + leastClaim, 4);
        const std::vector<double> perClaim = creditsPerClaim(function, claims);

        std::vector<double> carried(m_steps.size());
        for (int term = 0; term < std::ssize(perClaim); ++term) {
            for (const int step : m_steps.stepsWith[m_query.terms[term].id])
                carried[step] += perClaim[term] * claims[step];
        }
        const int nearest =
            std::ranges::max(m_steps.stepsUsing[function], {}, [&](int step) { return m_likeness[step]; });
        const auto explainStep = [&](int step) {
            const double forLikeness = step == nearest ? creditOfNearest(function) : 0;
            if (carried[step] + forLikeness > paths.threshold())
                paths.add(PathKind::History, m_steps.useOf(step, function).node,
                          creditsOfStep(step, claims[step], perClaim, forLikeness));
        };
        explainStep(nearest);
        for (const int step : m_steps.stepsUsing[function]) {
            if (step != nearest)
                explainStep(step);
        }
    }

private:
    /// So that a step which shares only its opening with the query still has a claim.
    static constexpr double leastClaim = 0.01;

    /// The function's spread counts only where some step that used it resembles the query, and so can carry it.
    double creditOfNearest(int function) const
    {
        const EvidenceWeights& weights = m_options.weights;
        const double likeness = m_sums[function].nearest;
        return likeness > 0 ? weights.nearest * likeness + weights.spread * m_steps.spreads[function] : 0;
    }

    /// An expansion counts less as more past steps use the word that it comes from.
    double historyStrengthOf(const QueryTerm& term) const
    {
        if (term.source == QueryTerm::Source::Abbreviation || m_steps.stepsWith.lengthOf(term.id) == 0)
            return 0;
        const double known = m_steps.stepsWith.lengthOf(term.origin);
        return strengthOf(term, m_options.weights) / (1 + known);
    }

    void weighTerms()
    {
        const EvidenceWeights& weights = m_options.weights;
        std::vector<std::pair<TermId, double>> written;
        double words = 0;
        double squares = 0;
        for (const QueryTerm& term : m_query.terms) {
            const double strength = historyStrengthOf(term);
            const double idf = m_steps.idfOf(term.id);
            const TermFactors& factors = m_factors.emplace_back(
                TermFactors{term.kind == TextTerm::Kind::Word ? strength * idf : 0, strength * voteScale(idf),
                            term.isWritten() ? strength * idf * idf : 0});
            words += factors.usage;
            squares += factors.learned * factors.learned;
            if (factors.likeness > 0)
                written.emplace_back(term.id, strength);
        }
        for (int term = 0; term < std::ssize(m_factors); ++term) {
            TermFactors& factors = m_factors[term];
            const bool isOpening = m_query.terms[term].kind == TextTerm::Kind::Opening;
            factors.usage = isOpening ? weights.opening : weights.usage * factors.usage / std::max(words, 1.0);
            factors.learned *= weights.learned / std::sqrt(std::max(squares, 1.0));
        }
        m_likeness = m_steps.likenessTo(written);
    }

    std::span<const TermVote> votesOf(int term) const
    {
        const std::span<const TermVote> votes = m_votes[m_query.terms[term].id];
        if (m_factors[term].usage > 0)
            return votes;
        return m_factors[term].learned > 0 ? learnedOf(votes) : votes.first(0);
    }

    /// By term. The learned votes against the function are taken out of those for it, in proportion.
    std::vector<double> creditsPerClaim(int function, std::span<const double> claims) const
    {
        std::vector<double> credits(m_factors.size());
        std::vector<double> inFavour(m_factors.size());
        for (int term = 0; term < std::ssize(m_factors); ++term) {
            const std::span<const TermVote> votes = votesOf(term);
            if (const auto vote = std::ranges::find(votes, function, &TermVote::function); vote != votes.end()) {
                credits[term] = m_factors[term].usage * vote->usage;
                inFavour[term] = std::max(m_factors[term].learned * vote->learned, 0.0);
            }
        }
        const double learned = m_sums[function].learned;
        const double kept = learned > 0 ? learned / std::accumulate(inFavour.begin(), inFavour.end(), 0.0) : 0;
        for (int term = 0; term < std::ssize(credits); ++term) {
            credits[term] += kept * inFavour[term];
            if (credits[term] == 0)
                continue;
            double claimed = 0;
            for (const int step : m_steps.stepsWith[m_query.terms[term].id])
                claimed += claims[step];
            credits[term] /= claimed;
        }
        return credits;
    }

    std::vector<TermCredit> creditsOfStep(int step, double claim, std::span<const double> perClaim,
                                          double forLikeness) const
    {
        std::vector<TermCredit> credits;
        double likeness = 0;
        for (int term = 0; term < std::ssize(perClaim); ++term) {
            if (std::ranges::binary_search(m_steps.terms[step], m_query.terms[term].id)) {
                credits.push_back({term, perClaim[term] * claim});
                likeness += m_factors[term].likeness;
            }
        }
        for (TermCredit& credit : credits)
            credit.weight += forLikeness > 0 ? forLikeness * m_factors[credit.term].likeness / likeness : 0;
        return credits;
    }

    const StepIndex& m_steps;
    const Ragged<TermVote>& m_votes;
    const ParsedQuery& m_query;
    const RecommendOptions& m_options;
    /// By term, by function and by step. All are empty where the history is not followed.
    std::vector<TermFactors> m_factors;
    std::vector<HistorySums> m_sums;
    std::vector<float> m_likeness;
};

class HistoryEvidence : public EvidenceSource {
public:
    explicit HistoryEvidence(const ProjectIndex& index) : m_steps(index.steps), m_votes(index.votes()) {}

    std::unique_ptr<Findings> weigh(const ParsedQuery& query, const RecommendOptions& options,
                                    std::span<FunctionEvidence> evidence) const override
    {
        auto findings = std::make_unique<HistoryFindings>(m_steps, m_votes, query, options);
        if (options.follow[PathKind::History])
            findings->addTo(evidence);
        return findings;
    }

private:
    const StepIndex& m_steps;
    const Ragged<TermVote>& m_votes;
};

} // namespace

std::unique_ptr<EvidenceSource> makeHistoryEvidence(const ProjectIndex& index)
{
    return std::make_unique<HistoryEvidence>(index);
}

} // namespace tl

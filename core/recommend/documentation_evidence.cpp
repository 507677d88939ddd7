// The evidence of a function's name, description and parameters.

#include "core/recommend/evidence.h"

namespace tl {
namespace {

/// How often steps with some opening used a function whose name starts with a verb.
struct VerbShare {
    /// A place among the functions' distinct first words.
    int verb = 0;
    float share = 0;
};

class DocumentationEvidence : public EvidenceSource {
public:
    explicit DocumentationEvidence(const ProjectIndex& projectIndex) : index(projectIndex)
    {
        for (int function = 0; function < index.functions.size(); ++function) {
            verbOf.push_back(verbs.insert(keyOfVerb(index.functions.verbs[function]), static_cast<int>(verbs.size())));
            newness.push_back(std::sqrt(index.steps.novelty / (1 + index.steps.stepsUsing.lengthOf(function))));
        }
        countVerbs();
    }

    std::unique_ptr<Findings> weigh(const ParsedQuery& query, const RecommendOptions& options,
                                    std::span<FunctionEvidence> evidence) const override;

    /// KeyMap has no key 0, and a name may have no word.
    static std::uint64_t keyOfVerb(TermId term) { return term - unknownTerm + 1; }

    const ProjectIndex& index;
    KeyMap<int> verbs;
    /// By function.
    std::vector<int> verbOf;
    std::vector<double> newness;
    /// By opening term.
    Ragged<VerbShare> verbsAfter;

private:
    void countVerbs()
    {
        const StepIndex& steps = index.steps;
        std::vector<std::pair<int, VerbShare>> entries;
        SparseSums<float> uses(verbs.size());
        SparseSums<float> usesByStep(verbs.size());
        const Ragged<int> stepsOpening = transposed(steps.openings);
        for (TermId opening = 0; opening < stepsOpening.size(); ++opening) {
            for (const int step : stepsOpening[opening]) {
                for (const StepUse& use : steps.uses[step])
                    usesByStep[verbOf[use.function]] = 1;
                usesByStep.drain([&](int verb, float once) { uses[verb] += once; });
            }
            const auto all = static_cast<float>(stepsOpening.lengthOf(opening) + smoothingCount);
            uses.drain([&](int verb, float count) { entries.emplace_back(opening, VerbShare{verb, count / all}); });
        }
        verbsAfter = Ragged<VerbShare>::grouped(entries);
    }
};

class DocumentationFindings : public Findings {
public:
    DocumentationFindings(const DocumentationEvidence& source, const ParsedQuery& query,
                          const RecommendOptions& options)
        : m_source(source), m_query(query), m_options(options), m_agreement(source.verbs.size()),
          m_fields{options.weights.text, options.weights.name, options.weights.owner, options.weights.parameters}
    {
        const EvidenceWeights& weights = options.weights;
        const auto opening =
            std::ranges::find_if(query.tokens, [](const Token& token) { return !token.is(Token::Number); });
        for (const QueryTerm& term : query.terms) {
            const double strength = strengthOf(term, weights);
            const double familiarity = source.index.steps.stepsWith.lengthOf(term.id) / weights.familiarSteps;
            const double own = strength * (term.isTelling ? 1 : weights.minorWord);
            m_strengths.push_back({own, own / std::sqrt(1 + familiarity)});
            for (const VerbShare& after : source.verbsAfter[term.id])
                agree(after.verb, std::sqrt(after.share));
            const int* verb = source.verbs.find(DocumentationEvidence::keyOfVerb(term.id));
            if (verb && term.first == opening - query.tokens.begin())
                agree(*verb, strength * (isNew(term) ? weights.unseenVerb : weights.sameVerb));
        }
    }

    void addTo(std::span<FunctionEvidence> evidence) const
    {
        for (int term = 0; term < std::ssize(m_query.terms); ++term) {
            const bool isTelling = m_query.terms[term].isTelling;
            for (const FieldMatch& match : matchesOf(term)) {
                const double weight = weightOf(term, match);
                evidence[match.function].parts[kindOf(match)] += weight;
                evidence[match.function].isMatched |= isTelling && weight > 0;
            }
        }
    }

    void explain(int function, PathCollector& paths) const override
    {
        ByPathKind<std::vector<TermCredit>> credits;
        for (int term = 0; term < std::ssize(m_query.terms); ++term) {
            for (const FieldMatch& match :
                 std::ranges::equal_range(matchesOf(term), function, {}, &FieldMatch::function))
                credits[kindOf(match)].push_back({term, weightOf(term, match)});
        }
        paths.add(PathKind::Description, {}, credits[PathKind::Description]);
        explainParameters(function, credits[PathKind::Parameter], paths);
    }

private:
    struct Strength {
        double whole = 0;
        /// Less where the history knows the term well.
        double discounted = 0;
    };

    static PathKind kindOf(const FieldMatch& match)
    {
        return match.field == FunctionField::Parameters ? PathKind::Parameter : PathKind::Description;
    }

    bool isNew(const QueryTerm& term) const
    {
        const bool isOwn = term.source == QueryTerm::Source::Own;
        const StepIndex& steps = m_source.index.steps;
        return steps.size() > 0 && steps.stepsWith.lengthOf(isOwn ? term.id : term.origin) == 0;
    }

    void agree(int verb, double agreement) { m_agreement[verb] = std::max(m_agreement[verb], agreement); }

    std::span<const FieldMatch> matchesOf(int term) const
    {
        return m_source.index.functions.matches[m_query.terms[term].id];
    }

    double weightOf(int term, const FieldMatch& match) const
    {
        if (!m_options.follow[kindOf(match)])
            return 0;
        const EvidenceWeights& weights = m_options.weights;
        const EvidenceWeights::Field& field = m_fields[static_cast<int>(match.field)];
        // The history says little about which class or module is meant, however often it names one.
        const double strength =
            match.field == FunctionField::Owner ? m_strengths[term].whole : m_strengths[term].discounted;
        const double gain = 1 + weights.verbAgreement * m_agreement[m_source.verbOf[match.function]] +
                            weights.novelty * m_source.newness[match.function];
        return strength * gain * (field.overlap * match.overlap + field.coverage * match.coverage);
    }

    /// A term's credit is shared equally by the parameters that have it.
    void explainParameters(int function, std::span<const TermCredit> credits, PathCollector& paths) const
    {
        const FunctionIndex& functions = m_source.index.functions;
        const int first = functions.firstParameter[function];
        std::vector<std::vector<TermCredit>> shares(functions.firstParameter[function + 1] - first);
        std::vector<int> having;
        for (const TermCredit& credit : credits) {
            having.clear();
            for (int at = 0; at < std::ssize(shares); ++at) {
                if (std::ranges::binary_search(functions.parameterTerms[first + at], m_query.terms[credit.term].id))
                    having.push_back(at);
            }
            for (const int at : having)
                shares[at].push_back({credit.term, credit.weight / static_cast<double>(having.size())});
        }
        for (int at = 0; at < std::ssize(shares); ++at)
            paths.add(PathKind::Parameter, functions.size() + first + at, shares[at]);
    }

    const DocumentationEvidence& m_source;
    const ParsedQuery& m_query;
    const RecommendOptions& m_options;
    /// By verb.
    std::vector<double> m_agreement;
    std::array<EvidenceWeights::Field, functionFieldCount> m_fields;
    /// By term.
    std::vector<Strength> m_strengths;
};

std::unique_ptr<Findings> DocumentationEvidence::weigh(const ParsedQuery& query, const RecommendOptions& options,
                                                       std::span<FunctionEvidence> evidence) const
{
    auto findings = std::make_unique<DocumentationFindings>(*this, query, options);
    findings->addTo(evidence);
    return findings;
}

} // namespace

std::unique_ptr<EvidenceSource> makeDocumentationEvidence(const ProjectIndex& index)
{
    return std::make_unique<DocumentationEvidence>(index);
}

} // namespace tl

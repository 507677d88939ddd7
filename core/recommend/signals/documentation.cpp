// The terms that a query shares with a function's name, description and parameters.

#include "core/recommend/signals/term_signal.h"

namespace tl {
namespace {

/// What "of" or one Chinese character counts.
constexpr double minorWordStrength = 0.6;
/// Where new words count most, a term that this many past steps have counts 1/√2.
constexpr double familiarSteps = 3;

float documentationStrengthOf(const QueryTerm& term)
{
    return static_cast<float>(term.strength * (term.isTelling ? 1 : minorWordStrength));
}

template <typename ValueOf>
Ragged<Posting> postingsOfField(const FunctionIndex& functions, FunctionField field, ValueOf valueOf)
{
    std::vector<std::pair<int, Posting>> entries;
    for (TermId term = 0; term < functions.matches.size(); ++term) {
        for (const FieldMatch& match : functions.matches[term]) {
            if (const float value = match.field == field ? valueOf(match) : 0; value > 0)
                entries.emplace_back(term, Posting{match.function, value});
        }
    }
    return Ragged<Posting>::grouped(entries);
}

/// By how many functions have a term.
std::vector<float> idfsByCount(const FunctionIndex& functions)
{
    std::vector<float> idfs = {0};
    for (int having = 1; having <= functions.size(); ++having)
        idfs.push_back(static_cast<float>(inverseFrequency(having, functions.size())));
    return idfs;
}

/// The cosine between the TF-IDF vectors of the query and of a field.
class FieldCosine : public TermSignal {
public:
    FieldCosine(const ProjectIndex& index, FunctionField field)
        : TermSignal(postingsOfField(index.functions, field, std::mem_fn(&FieldMatch::overlap)),
                     field != FunctionField::Summary),
          m_idfs(idfsByCount(index.functions))
    {
    }

private:
    std::vector<float> factorsOf(const ParsedQuery& query) const override
    {
        // One common word that matches by itself is no perfect match.
        float squares = 16;
        std::vector<float> factors;
        factors.reserve(query.terms.size());
        for (const QueryTerm& term : query.terms) {
            const float length = factors.emplace_back(documentationStrengthOf(term)) * m_idfs[postingCount(term.id)];
            squares += length * length;
        }
        const float scale = 1 / std::sqrt(squares);
        for (float& factor : factors)
            factor *= scale;
        return factors;
    }

    std::vector<float> m_idfs;
};

enum class Familiar { Count, CountLess };

/// A plain sum of what the shared terms are to a field. Those that the history knows well may count less.
class FieldSum : public TermSignal {
public:
    FieldSum(const ProjectIndex& index, FunctionField field, Familiar familiar, float (*valueOf)(const FieldMatch&))
        : TermSignal(postingsOfField(index.functions, field, valueOf), false), m_steps(index.steps),
          m_familiar(familiar)
    {
    }

private:
    std::vector<float> factorsOf(const ParsedQuery& query) const override
    {
        std::vector<float> factors;
        factors.reserve(query.terms.size());
        for (const QueryTerm& term : query.terms) {
            const int having = m_familiar == Familiar::CountLess ? m_steps.stepsWith.lengthOf(term.id) : 0;
            const float strength = documentationStrengthOf(term);
            factors.push_back(having == 0 ? strength
                                          : strength / std::sqrt(static_cast<float>(1 + having / familiarSteps)));
        }
        return factors;
    }

    const StepIndex& m_steps;
    Familiar m_familiar;
};

/// The share of the query's words, rare ones most, that a name and description have. It fades as the function is used.
class StepCoverage : public TermSignal {
public:
    explicit StepCoverage(const ProjectIndex& index)
        : TermSignal(postingsOfField(index.functions, FunctionField::Text,
                                     [&](const FieldMatch& match) {
                                         const int uses = index.steps.stepsUsing.lengthOf(match.function);
                                         return match.coverage > 0 ? 1 / static_cast<float>(1 + uses) : 0;
                                     }),
                     false),
          m_idfs(idfsByCount(index.functions))
    {
    }

private:
    std::vector<float> factorsOf(const ParsedQuery& query) const override
    {
        std::vector<float> factors;
        factors.reserve(query.terms.size());
        float total = 0;
        for (const QueryTerm& term : query.terms) {
            const bool counts = term.kind == TextTerm::Kind::Word && !query.tokens[term.first].is(Token::Stop);
            total +=
                factors.emplace_back(counts ? static_cast<float>(term.strength) * m_idfs[postingCount(term.id)] : 0);
        }
        for (float& factor : factors)
            factor /= std::max(total, 1.0F);
        return factors;
    }

    std::vector<float> m_idfs;
};

/// It is scaled to about the size of the other signals.
float overlapOf(const FieldMatch& match)
{
    return match.overlap / 5;
}

float coverageOf(const FieldMatch& match)
{
    return match.coverage;
}

float oneIfPhrase(const FieldMatch& match)
{
    return match.coverage > 0 ? 0 : 1;
}

} // namespace

std::unique_ptr<Signal> makeTextSignal(const ProjectIndex& index)
{
    return std::make_unique<FieldCosine>(index, FunctionField::Text);
}

std::unique_ptr<Signal> makeSummarySignal(const ProjectIndex& index)
{
    return std::make_unique<FieldCosine>(index, FunctionField::Summary);
}

std::unique_ptr<Signal> makeParametersSignal(const ProjectIndex& index)
{
    return std::make_unique<FieldCosine>(index, FunctionField::Parameters);
}

std::unique_ptr<Signal> makeNewWordsSignal(const ProjectIndex& index)
{
    return std::make_unique<FieldSum>(index, FunctionField::Text, Familiar::CountLess, overlapOf);
}

std::unique_ptr<Signal> makeTextCoverageSignal(const ProjectIndex& index)
{
    return std::make_unique<FieldSum>(index, FunctionField::Text, Familiar::CountLess, coverageOf);
}

std::unique_ptr<Signal> makeStepCoverageSignal(const ProjectIndex& index)
{
    return std::make_unique<StepCoverage>(index);
}

std::unique_ptr<Signal> makeNewNameSignal(const ProjectIndex& index)
{
    return std::make_unique<FieldSum>(index, FunctionField::Name, Familiar::CountLess, overlapOf);
}

std::unique_ptr<Signal> makeNamePairsSignal(const ProjectIndex& index)
{
    return std::make_unique<FieldSum>(index, FunctionField::Name, Familiar::Count, oneIfPhrase);
}

std::unique_ptr<Signal> makeOwnerSignal(const ProjectIndex& index)
{
    return std::make_unique<FieldSum>(index, FunctionField::Owner, Familiar::Count, coverageOf);
}

} // namespace tl

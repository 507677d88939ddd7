#include "core/recommend/explanation.h"

namespace tl {
namespace {

bool isStopWord(const QString& word)
{
    return withoutStopWordsAtEnds(tokenize(word)).empty();
}

} // namespace

Explainer::Explainer(const ProjectIndex& index, const CandidateFinder& finder, const Inquiry& inquiry,
                     std::span<const double> weights, int mostPaths)
    : m_index(index), m_finder(finder), m_inquiry(inquiry), m_weights(weights), m_paths(index, inquiry.query, mostPaths)
{
    for (const QueryTerm& term : inquiry.query.terms) {
        const Tokens tokens = Tokens(inquiry.query.tokens).subspan(term.first, term.count);
        const TermId written = term.source == QueryTerm::Source::Own ? term.id : term.origin;
        m_isMinor.push_back(withoutStopWordsAtEnds(tokens).empty() && !index.vocabulary.conceptOf(written));
    }
}

void Explainer::explain(int candidate, Recommendation& result)
{
    const std::span<const SignalEntry> table = signalTable();
    const auto hasPaths = [&](std::size_t signal) { return table[signal].role != SignalEntry::Role::Prior; };
    double onPaths = 0;
    for (std::size_t signal = 0; signal < table.size(); ++signal) {
        result.bySignal.push_back(m_weights[signal] * m_inquiry.row(signal)[candidate]);
        onPaths += hasPaths(signal) ? result.bySignal.back() : 0;
    }
    m_credits.values.fill(std::vector<double>(m_inquiry.query.terms.size()));
    for (std::size_t signal = 0; signal < table.size(); ++signal) {
        if (hasPaths(signal) && result.bySignal[signal] > 0)
            share(signal, result.function, result.bySignal[signal] * result.score / onPaths);
    }
    passOnMinorCredit(result);

    ByPathKind<std::vector<TermCredit>> credits;
    for (const PathKind kind : metaPaths) {
        for (int term = 0; term < std::ssize(m_credits[kind]); ++term) {
            if (m_credits[kind][term] > 0)
                credits[kind].push_back({term, m_credits[kind][term]});
        }
    }
    m_paths.add(PathKind::Description, {}, credits[PathKind::Description]);
    for (Path& path : std::exchange(m_whole, {}))
        m_paths.add(std::move(path));
    throughParameters(result.function, credits[PathKind::Parameter]);
    throughPastSteps(result.function, credits[PathKind::History]);
    result.paths = m_paths.take(result.function);
}

void Explainer::share(std::size_t signal, int function, double credit)
{
    Grounds grounds;
    m_finder.signal(signal).explain(m_inquiry, function, grounds);
    double total = 0;
    for (const Grounds::OnTerm& ground : grounds.terms)
        total += ground.weight;
    for (const Grounds::Elsewhere& ground : grounds.others)
        total += ground.weight;
    const PathKind kind = signalTable()[signal].kind;
    for (const Grounds::OnTerm& ground : grounds.terms) {
        const QueryTerm& term = m_inquiry.query.terms[ground.term];
        const double weight = credit * ground.weight / total;
        if (ground.takenFor == unknownTerm || ground.takenFor == term.id) {
            m_credits[kind][ground.term] += weight;
        } else {
            const PathNode word = {m_index.vocabulary.spellingOf(ground.takenFor)};
            addWhole({kind, {m_paths.nodesOf(term).front(), word}, weight},
                     m_isMinor[ground.term] || isStopWord(word.name));
        }
    }
    for (Grounds::Elsewhere& ground : grounds.others)
        addWhole({kind, std::move(ground.nodes), credit * ground.weight / total, static_cast<int>(signal)}, false);
}

/// Stop words tell a reader nothing, so their credit goes to the other paths of their kind, or of all kinds if theirs
/// has none. They stay only where a result has nothing else.
void Explainer::passOnMinorCredit(Recommendation& result)
{
    std::vector<Path> minorPaths = std::exchange(m_minorWhole, {});
    ByPathKind<double> shown;
    for (const Path& path : m_whole)
        shown[path.kind] += path.weight;
    double withPaths = 0;
    for (const PathKind kind : allPathKinds) {
        for (std::size_t term = 0; term < m_isMinor.size(); ++term)
            shown[kind] += m_isMinor[term] ? 0 : m_credits[kind][term];
        withPaths += shown[kind] > 0 ? result.parts[kind] : 0;
    }
    if (withPaths <= 0) {
        std::ranges::move(minorPaths, std::back_inserter(m_whole));
        return;
    }
    for (const PathKind kind : allPathKinds) {
        result.parts[kind] *= shown[kind] > 0 ? result.score / withPaths : 0;
        for (std::size_t term = 0; term < m_isMinor.size(); ++term)
            m_credits[kind][term] *= m_isMinor[term] || shown[kind] <= 0 ? 0 : result.parts[kind] / shown[kind];
    }
    for (Path& path : m_whole)
        path.weight *= shown[path.kind] > 0 ? result.parts[path.kind] / shown[path.kind] : 0;
}

/// Paths with the same stops are one.
void Explainer::addWhole(Path path, bool isMinor)
{
    std::vector<Path>& paths = isMinor ? m_minorWhole : m_whole;
    const auto same = std::ranges::find_if(paths, [&](const Path& other) {
        return other.kind == path.kind &&
               std::ranges::equal(other.nodes, path.nodes, {}, &PathNode::name, &PathNode::name);
    });
    if (same != paths.end())
        same->weight += path.weight;
    else
        paths.push_back(std::move(path));
}

/// A term's credit is shared equally by the parameters that have it.
void Explainer::throughParameters(int function, std::span<const TermCredit> credits)
{
    const FunctionIndex& functions = m_index.functions;
    const int first = functions.firstParameter[function];
    std::vector<std::vector<TermCredit>> shares(functions.firstParameter[function + 1] - first);
    std::vector<int> having;
    for (const TermCredit& credit : credits) {
        having.clear();
        for (int at = 0; at < std::ssize(shares); ++at) {
            if (std::ranges::binary_search(functions.parameterTerms[first + at], m_inquiry.query.terms[credit.term].id))
                having.push_back(at);
        }
        for (const int at : having)
            shares[at].push_back({credit.term, credit.weight / static_cast<double>(having.size())});
    }
    for (int at = 0; at < std::ssize(shares); ++at)
        m_paths.add(PathKind::Parameter, functions.size() + first + at, shares[at]);
}

/// A term's credit is shared by the steps that have it and used the function, the most similar most.
void Explainer::throughPastSteps(int function, std::span<const TermCredit> credits)
{
    // So that a step which shares only its first word with the query still has a claim.
    constexpr double leastLikeness = 0.01;
    if (credits.empty())
        return;
    const StepIndex& steps = m_index.steps;
    const auto termOf = [&](const TermCredit& credit) { return m_inquiry.query.terms[credit.term].id; };
    std::vector<double> claims(steps.size());
    for (const int step : steps.stepsUsing[function]) {
        const double likeness = m_inquiry.likeness[step] + leastLikeness;
        claims[step] = steps.useOf(step, function).share * (likeness * likeness) * (likeness * likeness);
    }
    std::vector<TermCredit> perClaim;
    perClaim.reserve(credits.size());
    std::vector<double> carried(steps.size());
    for (const TermCredit& credit : credits) {
        double claimed = 0;
        for (const int step : steps.stepsWith[termOf(credit)])
            claimed += claims[step];
        perClaim.push_back({credit.term, credit.weight / claimed});
        for (const int step : steps.stepsWith[termOf(credit)])
            carried[step] += perClaim.back().weight * claims[step];
    }

    std::vector<TermCredit> ofStep;
    const auto addStep = [&](int step) {
        if (carried[step] <= m_paths.threshold())
            return;
        ofStep.clear();
        for (const TermCredit& credit : perClaim) {
            if (std::ranges::binary_search(steps.terms[step], termOf(credit)))
                ofStep.push_back({credit.term, credit.weight * claims[step]});
        }
        m_paths.add(PathKind::History, steps.useOf(step, function).node, ofStep);
        carried[step] = 0;
    };
    // The strongest goes first, so that most of the others fall below the threshold.
    addStep(std::ranges::max(steps.stepsUsing[function], {}, [&](int step) { return carried[step]; }));
    for (const int step : steps.stepsUsing[function])
        addStep(step);
}

} // namespace tl

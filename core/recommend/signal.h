#pragma once

#include "core/recommend/parsed_query.h"

#include <string_view>

namespace tl {

/// One query on its way through the stages of the `evidence` ranker.
struct Inquiry {
    const ParsedQuery& query;
    /// By past step: how like the query it is. Empty where the history is not followed.
    std::vector<float> likeness = {};
    /// The past steps that share more than some common word with the query.
    std::vector<int> similarSteps = {};
    /// By function: whether a telling term leads to it. Without one it is no candidate.
    std::vector<char> isMatched = {};

    /// The functions that the finding signals like best, best first.
    std::vector<int> candidates = {};
    /// By candidate: its softmax share of what those signals found.
    std::vector<float> shares = {};
    /// For each signal of signalTable(), a row with each candidate's value.
    std::vector<float> values = {};

    std::span<const float> row(std::size_t signal) const
    {
        return std::span(values).subspan(signal * candidates.size(), candidates.size());
    }
};

/// What a signal's value for one function rests on. Only the proportions of the weights matter.
struct Grounds {
    struct OnTerm {
        /// A place in ParsedQuery::terms.
        int term = 0;
        double weight = 0;
        /// A word of the function's name that the term was taken for.
        TermId takenFor = unknownTerm;
    };
    struct Elsewhere {
        /// The stops before the function.
        std::vector<PathNode> nodes;
        double weight = 0;
    };

    std::vector<OnTerm> terms;
    std::vector<Elsewhere> others;
};

/// One measure of how well a function fits a query. It is never negative.
class Signal {
public:
    virtual ~Signal() = default;

    /// `values` start at 0. They are by function for a signal that finds, and by candidate for the others.
    virtual void measure(Inquiry& inquiry, std::span<float> values) const = 0;
    /// Called where the function's value is above 0, and never for a prior.
    virtual void explain(const Inquiry&, int /*function*/, Grounds&) const {}
};

/// The index outlives the signal.
using SignalFactory = std::unique_ptr<Signal>(const ProjectIndex& index);

struct SignalEntry {
    enum class Role : quint8 {
        /// It measures every function, and helps to choose the candidates.
        Finds,
        /// It measures the candidates, and may read the values of the finding signals and of those above it.
        Refines,
        /// As Refines, but no word or step leads to it. Its credit is shared among the function's paths.
        Prior,
    };

    /// For JSON. It is never translated.
    const char* name;
    PathKind kind;
    Role role;
    SignalFactory* make;
    /// The weights that all projects start from, for a step's text alone and for a step in its file.
    float sharedAlone;
    float sharedInFile;
    /// Both are marked for translation. The sentence is for paths that start elsewhere than at the query's words, and
    /// has their first stop as %1.
    const char* title;
    const char* sentence = nullptr;
};

std::span<const SignalEntry> signalTable();
std::size_t placeOfSignal(std::string_view name);

} // namespace tl

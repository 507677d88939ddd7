#pragma once

#include "core/recommend/function_index.h"

namespace tl {

/// The file of a case named "file::test"; the whole name if it has no "::".
QStringView fileOfCase(QStringView testCase);

/// The folder of a file; empty if it names none.
QStringView folderOfFile(QStringView file);

/// Additive smoothing: this count is added to the denominator of every share, so that one step alone proves little.
constexpr int smoothingCount = 2;

/// That a past step used a function.
struct StepUse {
    int function = 0;
    /// Of the step's occurrences.
    float share = 0;
    /// One spelling of the step that used it.
    NodeId node = 0;
};

/// The history, by term. Steps with the same terms, which differ only in numbers, case or punctuation, are one.
/// A step that names no function is no part of it.
struct StepIndex {
    StepIndex(const Corpus& corpus, const Graph& graph, Vocabulary& vocabulary, const Synonyms& synonyms);

    int size() const { return terms.size(); }
    double idfOf(TermId term) const { return idfs[term]; }

    /// The step must have used the function.
    const StepUse& useOf(int step, int function) const
    {
        return *std::ranges::find(uses[step], function, &StepUse::function);
    }
    /// By step: the cosine between its written terms and these, each of which comes with its weight.
    std::vector<float> likenessTo(std::span<const std::pair<TermId, double>> weighted) const;

    /// By step. Its terms are sorted.
    Ragged<TermId> terms;
    Ragged<StepUse> uses;
    /// By step: those of its terms that are single words.
    Ragged<TermId> words;
    /// By place in Corpus::steps: its step here, or -1.
    std::vector<int> stepOfOccurrence;
    /// By step: its opening term, if it has a word.
    Ragged<TermId> openings;
    /// By step: 1 over the length of the TF-IDF vector of its written terms.
    std::vector<float> inverseNorms;
    /// By step, 1 on average. Long steps, and those of one long file, say less each.
    std::vector<float> weights;
    /// By term.
    Ragged<int> stepsWith;
    /// By function.
    Ragged<int> stepsUsing;
    /// By function: ln(1 + the test files that use it).
    std::vector<double> spreads;
    /// By term.
    std::vector<float> idfs;
};

} // namespace tl

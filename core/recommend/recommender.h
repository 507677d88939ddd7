#pragma once

#include "core/base/progress.h"
#include "core/corpus/corpus.h"
#include "core/recommend/answer.h"

namespace tl {

/// The rankers that explain their results with paths, the default first.
QStringList rankerNames();
/// The simpler ones that an evaluation compares them with.
QStringList baselineNames();
/// What a ranker or a baseline does, in a few words for the user.
QString rankerSummary(const QString& name);

/// A step of the history that resembles a query.
struct SimilarStep {
    NodeId node = 0;
    /// From 0 to 1.
    double likeness = 0;
};

/// Recommends test functions for steps. Making one, and each ranker's first answer, index the corpus: that is work
/// for a background thread. It never changes, so threads may share it, and a copy is cheap.
class Recommender {
public:
    /// `graph` is the corpus's own. `savedWeights` is what weightsToSave() gave earlier, and is used only if it still
    /// fits.
    Recommender(std::shared_ptr<const Corpus> corpus, const Graph& graph, const QByteArray& savedWeights = {});

    /// What it has learned from the history; empty if it has had to learn nothing so far.
    QByteArray weightsToSave() const;

    const Corpus& corpus() const;
    const Graph& graph() const;

    /// Its place in the corpus.
    std::optional<int> findFunction(const QString& name) const;

    /// Throws Error if the options name no ranker or baseline.
    Answer recommend(const Query& query, const RecommendOptions& options = {}) const;
    /// Answers each step of a case, with the steps before it as context.
    std::vector<Answer> recommendCase(std::span<const CaseStep> steps, const RecommendOptions& options = {},
                                      const Progress& progress = {}) const;

    /// The past steps that used the function, most like `step` first.
    std::vector<SimilarStep> similarSteps(const QString& step, int function, int count) const;

private:
    struct Data;
    std::shared_ptr<const Data> m_data;
};

} // namespace tl

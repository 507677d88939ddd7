#pragma once

#include "core/base/progress.h"
#include "core/corpus/corpus.h"
#include "core/recommend/answer.h"
#include "core/recommend/weights.h"

namespace tl {

/// The rankers that explain their results with paths, the default first.
QStringList rankerNames();
/// The simpler ones that an evaluation compares them with.
QStringList baselineNames();
/// What a ranker or a baseline does, in a few words for the user.
QString rankerSummary(const QString& name);

struct ProjectIndex;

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
    /// `graph` is the corpus's own. `savedVotes` is what votesToSave() gave earlier, and is used only if it still fits.
    /// It starts with the shared weights.
    Recommender(std::shared_ptr<const Corpus> corpus, const Graph& graph, const QByteArray& savedVotes = {});

    /// A copy that shares the index, and has weights such as learnWeights() gives.
    Recommender withWeights(Weights weights) const;
    const Weights& weights() const { return *m_weights; }

    /// The terms' votes, if it has had to fit them to the history; otherwise empty.
    QByteArray votesToSave() const;

    const Corpus& corpus() const;
    const Graph& graph() const;

    /// For work that compares the terms of functions and steps.
    const ProjectIndex& index() const;

    /// Its place in the corpus.
    std::optional<int> findFunction(const QString& name) const;

    /// Throws Error if the options name no ranker or baseline, or a place that has no function.
    Answer recommend(const Query& query, const RecommendOptions& options = {}) const;
    /// Answers each step of a case, with those steps before it that name their functions as context.
    std::vector<Answer> recommendCase(std::span<const CaseStep> steps, const RecommendOptions& options = {},
                                      const Progress& progress = {}) const;

    /// The past steps that used the function, most like `step` first.
    std::vector<SimilarStep> similarSteps(const QString& step, int function, int count) const;

private:
    struct Data;
    std::shared_ptr<const Data> m_data;
    std::shared_ptr<const Weights> m_weights;
};

} // namespace tl

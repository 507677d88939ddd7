#pragma once

#include "core/corpus/corpus.h"
#include "core/recommend/answer.h"

namespace tl {

/// The rankers that explain their results with paths, the default first.
QStringList rankerNames();

/// Recommends test functions for steps. Making one indexes the corpus, which is work for a background thread.
/// It never changes, so threads may share it, and a copy is cheap.
class Recommender {
public:
    /// `graph` is the corpus's own: Recommender(knowledge->corpus, knowledge->graph).
    Recommender(std::shared_ptr<const Corpus> corpus, const Graph& graph);

    const Corpus& corpus() const;
    const Graph& graph() const;

    Answer recommend(const Query& query, const RecommendOptions& options = {}) const;

private:
    struct Data;
    std::shared_ptr<const Data> m_data;
};

} // namespace tl

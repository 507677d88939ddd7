#pragma once

#include "core/concepts/analysis.h"
#include "core/recommend/statistics.h"
#include "core/recommend/trial.h"

namespace tl {

struct RankerTrial {
    QString ranker;
    Trial trial;
    /// Spearman's ρ between a query's time and its number of concepts.
    Significance timeByConcepts = {};
};

/// The Wilcoxon signed-rank test between two rankers, for each measure.
struct RankerComparison {
    QString first;
    QString second;
    Significance averagePrecision;
    Significance reciprocalRank;
    Significance recall;
};

/// A ranker that follows only some of the meta-paths.
struct StrategyTrial {
    QString ranker;
    std::vector<PathKind> kinds;
    Trial trial;
    /// The Wilcoxon signed-rank test of its average precision against that with all three.
    Significance againstAll = {};
};

/// A ranker on a graph of only the most frequent concepts.
struct ConceptShareTrial {
    QString ranker;
    double share = 1;
    int concepts = 0;
    Trial trial;
};

/// The four experiments of the TOKTER paper.
struct Evaluation {
    std::vector<LabelledQuery> queries;
    /// The rankers, the default first, then the baselines.
    std::vector<RankerTrial> rankers;
    /// Each pair once.
    std::vector<RankerComparison> comparisons;
    std::vector<StrategyTrial> strategies;
    std::vector<ConceptShareTrial> conceptCurve;
    /// Where the queries were held out of the history: from how many files.
    int heldOutFiles = 0;
    /// The default ranker on each step's text alone and, if the queries have one, with its context.
    Trial textAlone;
    std::optional<Trial> withEarlierSteps;
    /// The places of the queries that need only functions which no past step used.
    std::vector<int> needingUnused;

    /// Those two as they are listed, each with a title for the user.
    std::vector<std::pair<QString, const Trial*>> settings() const;

    /// The places of the queries that the default ranker did not get wholly right, the worst first.
    std::vector<int> misses() const;
};

/// `analysis` is that of `corpus`.
Evaluation evaluateOnQueries(const std::shared_ptr<const Corpus>& corpus, const Analysis& analysis,
                             const Review& review, const std::vector<LabelledQuery>& queries,
                             const Progress& progress = {});

/// Holds out a quarter of the test files, and mines, builds and learns from the rest alone.
/// Throws Error if that leaves no history or no query.
Evaluation evaluateOnHistory(const Corpus& corpus, const Review& review, const Progress& progress = {});

} // namespace tl

#include "core/recommend/trial.h"

#include "core/recommend/statistics.h"

#include <QElapsedTimer>

namespace tl {

QueryOutcome judgeRanking(const QStringList& ranked, const QStringList& wanted)
{
    QueryOutcome outcome;
    double hits = 0;
    for (int position = 1; position <= std::min<qsizetype>(ranked.size(), resultsMeasured); ++position) {
        if (!wanted.contains(ranked[position - 1]))
            continue;
        outcome.averagePrecision += ++hits / position;
        outcome.reciprocalRank = std::max(outcome.reciprocalRank, 1.0 / position);
    }
    outcome.averagePrecision /= static_cast<double>(wanted.size());
    outcome.recall = hits / static_cast<double>(wanted.size());
    return outcome;
}

std::vector<double> Trial::all(double QueryOutcome::*measure) const
{
    std::vector<double> values;
    values.reserve(outcomes.size());
    for (const QueryOutcome& outcome : outcomes)
        values.push_back(outcome.*measure);
    return values;
}

double Trial::mean(double QueryOutcome::*measure) const
{
    return meanOf(all(measure));
}

Trial runTrial(const Recommender& recommender, std::span<const LabelledQuery> queries, RecommendOptions options,
               const Progress& progress)
{
    options.top = resultsMeasured;
    // A ranker's first answer builds its index, which is no part of a query's time.
    recommender.recommend({}, options);
    Trial trial;
    QElapsedTimer clock;
    for (const LabelledQuery& labelled : queries) {
        progress.check();
        clock.start();
        const Answer answer = recommender.recommend(labelled.query, options);
        const double milliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        QStringList ranked;
        for (const Recommendation& result : answer.results)
            ranked.append(recommender.corpus().functions[result.function].name);
        QueryOutcome& outcome = trial.outcomes.emplace_back(judgeRanking(ranked, labelled.functions));
        outcome.milliseconds = milliseconds;
        outcome.concepts = static_cast<int>(answer.concepts.size());
        outcome.best = ranked.value(0);
    }
    return trial;
}

} // namespace tl

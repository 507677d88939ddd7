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

double Trial::firstRight() const
{
    const auto right = std::ranges::count(outcomes, 1.0, &QueryOutcome::reciprocalRank);
    return static_cast<double>(right) / static_cast<double>(std::max<std::size_t>(outcomes.size(), 1));
}

Trial Trial::at(std::span<const int> places) const
{
    Trial part;
    for (const int place : places)
        part.outcomes.push_back(outcomes[place]);
    return part;
}

Trial Trial::with(Confidence confidence) const
{
    Trial part = *this;
    std::erase_if(part.outcomes, [&](const QueryOutcome& outcome) { return outcome.confidence != confidence; });
    return part;
}

Trial runTrial(const Recommender& recommender, std::span<const LabelledQuery> queries, RecommendOptions options,
               const Progress& progress)
{
    options.top = resultsMeasured;
    // A ranker's first answer builds its index, which is no part of a query's time.
    recommender.recommend(queries.empty() ? Query() : queries.front().query, options);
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
        outcome.confidence = answer.confidence;
        for (const QString& proposed : ranked.first(std::ssize(answer.proposed)))
            outcome.setF1 += labelled.functions.contains(proposed) ? 2 : 0;
        outcome.setF1 /= static_cast<double>(std::ssize(answer.proposed) + labelled.functions.size());
    }
    return trial;
}

} // namespace tl

#pragma once

#include "core/recommend/recommender.h"

namespace tl {

/// Accuracy is measured on this many results.
constexpr int resultsMeasured = 10;

/// A query with its right answer.
struct LabelledQuery {
    Query query;
    /// Each once, and at least one.
    QStringList functions;
};

struct QueryOutcome {
    double averagePrecision = 0;
    double reciprocalRank = 0;
    double recall = 0;
    double milliseconds = 0;
    /// ndl(Q).
    int concepts = 0;
    /// The first result's name; empty if there was none.
    QString best = {};
    Confidence confidence = Confidence::None;
    /// F1 of the proposed set.
    double setF1 = 0;
};

/// How well a list of names, best first, found the wanted ones. Only the three measures are filled in.
QueryOutcome judgeRanking(const QStringList& ranked, const QStringList& wanted);

/// One way of ranking, tried on some queries.
struct Trial {
    /// In the order of the queries.
    std::vector<QueryOutcome> outcomes;

    std::vector<double> all(double QueryOutcome::*measure) const;
    double mean(double QueryOutcome::*measure) const;
    double map() const { return mean(&QueryOutcome::averagePrecision); }
    /// The share of the queries whose first result is right.
    double firstRight() const;

    /// Only the outcomes at these places.
    Trial at(std::span<const int> places) const;
    Trial with(Confidence confidence) const;
};

Trial runTrial(const Recommender& recommender, std::span<const LabelledQuery> queries, RecommendOptions options = {},
               const Progress& progress = {});

} // namespace tl

#pragma once

#include "core/recommend/recommender.h"

#include <QJsonObject>

namespace tl {

/// How a step of the project is answered, from its text alone.
struct SurveyedStep {
    NodeId node = 0;
    /// Whether it is of the backlog: no function implements it yet.
    bool isManual = false;
    Confidence confidence = Confidence::None;
    /// The best two.
    std::vector<Recommendation> results;
};

/// The answers to a project's distinct steps. A large project is sampled, the same way each time.
struct Survey {
    Recommender recommender;
    /// The backlog comes first.
    std::vector<SurveyedStep> steps;

    const QString& textOf(const SurveyedStep& step) const { return recommender.graph().node(step.node).name; }
    /// The name of its first answer; empty if nothing fits.
    QString answerTo(const SurveyedStep& step) const;
};

using SurveyPtr = std::shared_ptr<const Survey>;

SurveyPtr surveyOf(const Recommender& recommender, const Progress& progress = {});

/// A step whose answer a decision changed.
struct ChangedStep {
    /// An implemented step is better if its first answer became right. A step of the backlog has no right answer, and
    /// is better if its answer became clearly more confident.
    enum class Verdict : quint8 { Better, Different, Worse };

    QString text;
    Verdict verdict = Verdict::Different;
    /// The first answers; empty where nothing fits.
    QString before;
    QString after;
    double probabilityBefore = 0;
    double probabilityAfter = 0;
};

struct ReviewEffect {
    /// In the order of the verdicts.
    std::vector<ChangedStep> changes;
    int compared = 0;
};

/// Both surveys should have the same weights.
ReviewEffect effectBetween(const Survey& before, const Survey& after);

/// For the user.
QString titleOf(ChangedStep::Verdict verdict);
QString describeEffect(const ReviewEffect& effect);
/// As docs/concepts.md describes it.
QJsonObject effectJson(const ReviewEffect& effect);

} // namespace tl

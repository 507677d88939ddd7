#pragma once

#include "core/recommend/recommender.h"

#include <QJsonObject>

#include <mutex>

namespace tl {

/// Writes answers as docs/recommending.md describes them. It writes the text itself, because building a QJsonObject
/// takes longer than finding the answer. Threads may share it.
class AnswerWriter {
public:
    explicit AnswerWriter(const Recommender& recommender);

    /// Appends one line.
    void write(const QString& step, const Answer& answer, QByteArray& json) const;

private:
    void writeResult(const Recommendation& result, QByteArray& json) const;

    Recommender m_recommender;
    /// By function: the fields that are the same in every answer, made when they are first needed.
    mutable std::vector<std::once_flag> m_isDescribed;
    mutable std::vector<QByteArray> m_descriptions;
};

/// One such answer as an object.
QJsonObject answerJson(const Recommender& recommender, const QString& step, const Answer& answer);

/// Answers the queries on all cores, and hands their lines to `take` in order, a block at a time.
void answerAsJsonLines(const Recommender& recommender, std::span<const Query> queries, const RecommendOptions& options,
                       const std::function<void(const QByteArray&)>& take);

} // namespace tl

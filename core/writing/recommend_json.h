#pragma once

#include "core/recommend/recommender.h"

#include <QJsonObject>

namespace tl {

/// The answer to `step`, as docs/recommending.md describes it.
QJsonObject answerJson(const Recommender& recommender, const QString& step, const Answer& answer);

} // namespace tl

#pragma once

#include "core/base/error.h"
#include "core/graph/knowledge.h"
#include "core/recommend/evaluation.h"

#include <QJsonObject>

namespace tl {

struct ProjectEvaluation {
    Evaluation evaluation;
    /// Empty where test files of the history were held out.
    QString queryFile;
    Warnings warnings;
};

/// Runs the four experiments on a file of queries or, with none, on held-out test files. Throws Error.
ProjectEvaluation evaluateProject(const Knowledge& knowledge, const QString& queryFile = {},
                                  const Progress& progress = {}, const QString& encoding = {});

/// A sentence that says what was asked.
QString describeQueries(const ProjectEvaluation& result);

/// A sentence that says what “MAP, unused” is taken over.
QString describeUnused(const Evaluation& evaluation);

/// As docs/evaluating.md describes it.
QJsonObject evaluationJson(const Evaluation& evaluation);

} // namespace tl

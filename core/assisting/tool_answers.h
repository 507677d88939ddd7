#pragma once

#include "core/assisting/assistant.h"

#include <QJsonObject>

/// Answers for a coding assistant, as docs/editors.md describes them. They are short, since they fill a model's
/// context. Each throws Error with what to ask instead.
namespace tl {

/// An earlier step that names no function counts with those that are proposed for it.
QJsonObject recommendationAnswer(const Assistant& assistant, Query query, int top, const Progress& progress);

/// `name` may lack its module or class.
QJsonObject descriptionAnswer(const Assistant& assistant, const QString& name);

/// It writes the draft only if `path` is given: a new file or a folder, inside the suite.
QJsonObject draftAnswer(const Assistant& assistant, const CaseToDraft& manual, const QString& path,
                        const Progress& progress);

/// Runs the tests of the suite's folder, and keeps the run in the project.
QJsonObject diagnosisAnswer(const Assistant& assistant, int budgetSeconds, const Progress& progress);

} // namespace tl

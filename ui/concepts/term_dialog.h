#pragma once

#include "core/graph/graph.h"

#include <functional>

class QWidget;

namespace tl {

/// Each opens a small dialog and returns at once. `done` runs only on OK.
void askNewTerm(QWidget* parent, const QString& suggestion, std::function<void(const QString& term)> done);
void askSynonym(QWidget* parent, const Graph& graph, const QString& term,
                std::function<void(const QString& other)> done);
/// Of a hyponym, `source` is the narrower term.
void askRelatedTerm(QWidget* parent, const Graph& graph, const QString& term,
                    std::function<void(RelationKind kind, const QString& source, const QString& target)> done);

} // namespace tl

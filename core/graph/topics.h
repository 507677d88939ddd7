#pragma once

#include "core/graph/knowledge.h"

namespace tl {

/// Concepts that the project's texts name together.
struct DomainTopic {
    /// The most central first, but a part of another's name comes last.
    std::vector<NodeId> concepts;
    /// How many stretches of the manuals, functions and distinct steps name one of them.
    int inManuals = 0;
    int functions = 0;
    int steps = 0;
    /// The manual that speaks of it most; empty if none does.
    QString manual = {};
    /// The manuals speak of it, and no test names any of its concepts.
    bool isUntested = false;
};

/// An overview of the domain: the largest topics first.
std::vector<DomainTopic> findTopics(const Knowledge& knowledge, const Progress& progress = {});

/// The names of its concepts from `first` on, and at most `count` of them.
QStringList conceptNames(const Graph& graph, const DomainTopic& topic, std::size_t first = 0,
                         std::size_t count = SIZE_MAX);

} // namespace tl

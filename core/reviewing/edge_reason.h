#pragma once

#include "core/reviewing/origin.h"

namespace tl {

/// Why an edge is there.
struct EdgeReason {
    /// A sentence for the user that states the rule.
    QString rule;
    /// The text that gave it; empty for an expert's edit and the built-in glossary.
    QString sentence;
    Origin origin;
};

EdgeReason explainEdge(const Knowledge& knowledge, const Edge& edge);

} // namespace tl

#pragma once

#include "core/code/languages/source_syntax.h"
#include "core/coverage/trials.h"

#include <span>

namespace tl::mutate {

/// A node inside a function, and what a mutator may want to know around it.
struct Site {
    const code::Node& node;
    const code::Node& parent;
    const code::MutationRules& rules;
    /// The variables that the function has declared before the node, the latest first.
    const QStringList& variables;
    /// By the text of a receiver, the members that the file uses with it.
    const QHash<QString, QStringList>& members;
    /// Proposes another text for the node or for a part of it.
    std::function<void(Change::Kind kind, const code::Node& target, const QString& text)> propose;
};

using Mutator = void (*)(const Site& site);

std::span<const Mutator> mutators();

} // namespace tl::mutate

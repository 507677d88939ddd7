#pragma once

#include "core/recommend/answer.h"
#include "ui/widgets/theme.h"

namespace tl {

/// The colour of a kind of evidence: that of the nodes which its paths pass in the graph.
inline theme::Hue hueOf(PathKind kind)
{
    using enum theme::Hue;
    return ByPathKind<theme::Hue>{{Orange, Purple, Green, Sky}}[kind];
}

} // namespace tl

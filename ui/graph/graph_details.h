#pragma once

#include "core/graph/topics.h"
#include "core/workspace/snapshot.h"
#include "ui/widgets/detail_text.h"

namespace tl {

class Session;

/// A node's text and source, with links to its places on other screens.
DetailText nodeDetails(Session& session, const Knowledge& knowledge, NodeId id);
/// The sentence and the rule that gave an edge.
DetailText edgeDetails(Session& session, const Knowledge& knowledge, const Edge& edge);
DetailText topicDetails(Session& session, const Knowledge& knowledge, const DomainTopic& topic);
/// How much of the project speaks of it, on one line.
QString countsOf(const DomainTopic& topic);

} // namespace tl

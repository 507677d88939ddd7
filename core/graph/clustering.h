#pragma once

#include <map>
#include <vector>

namespace tl {

/// By item: the weight of its tie to each other item. Both directions are given.
using Ties = std::vector<std::map<int, double>>;

/// By item: its cluster, numbered from 0, by the Louvain method (Blondel et al., 2008). A `resolution` above 1 gives
/// smaller clusters. It uses no randomness.
std::vector<int> clusterByModularity(const Ties& ties, double resolution);

} // namespace tl

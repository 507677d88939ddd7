#include "core/graph/clustering.h"

#include <numeric>

namespace tl {
namespace {

/// Moves each item to the neighbouring cluster where it adds most to the modularity, until none moves.
std::vector<int> moveItems(const Ties& ties, double resolution)
{
    constexpr int mostPasses = 20;
    std::vector<double> degrees(ties.size());
    for (std::size_t item = 0; item < ties.size(); ++item) {
        for (const auto& [other, weight] : ties[item])
            degrees[item] += weight;
    }
    const double total = std::accumulate(degrees.begin(), degrees.end(), 0.0);
    std::vector<double> clusterDegrees = degrees;
    std::vector<int> clusters(ties.size());
    std::iota(clusters.begin(), clusters.end(), 0);
    bool hasMoved = total > 0;
    for (int pass = 0; pass < mostPasses && hasMoved; ++pass) {
        hasMoved = false;
        for (int item = 0; item < std::ssize(ties); ++item) {
            std::map<int, double> pulls = {{clusters[item], 0}};
            for (const auto& [other, weight] : ties[item])
                pulls[clusters[other]] += other == item ? 0 : weight;
            clusterDegrees[clusters[item]] -= degrees[item];
            const auto gainIn = [&](int cluster) {
                return pulls.at(cluster) - resolution * degrees[item] * clusterDegrees[cluster] / total;
            };
            for (const auto& [cluster, pull] : pulls) {
                if (gainIn(cluster) > gainIn(clusters[item])) {
                    clusters[item] = cluster;
                    hasMoved = true;
                }
            }
            clusterDegrees[clusters[item]] += degrees[item];
        }
    }
    return clusters;
}

} // namespace

std::vector<int> clusterByModularity(const Ties& ties, double resolution)
{
    std::vector<int> clusters = moveItems(ties, resolution);
    std::map<int, int> numbers;
    for (int& cluster : clusters)
        cluster = numbers.try_emplace(cluster, static_cast<int>(numbers.size())).first->second;
    if (numbers.size() == ties.size())
        return clusters;
    // The clusters are the items of the next round.
    Ties joined(numbers.size());
    for (std::size_t item = 0; item < ties.size(); ++item) {
        for (const auto& [other, weight] : ties[item])
            joined[clusters[item]][clusters[other]] += weight;
    }
    const std::vector<int> larger = clusterByModularity(joined, resolution);
    for (int& cluster : clusters)
        cluster = larger[cluster];
    return clusters;
}

} // namespace tl

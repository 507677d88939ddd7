#include "core/recommend/weights.h"

#include "core/recommend/signal.h"

#include <cstring>

namespace tl {
namespace {

auto listsOf(auto& weights)
{
    return std::array{&weights.alone.ofSignals, &weights.alone.ofClues, &weights.inFile.ofSignals,
                      &weights.inFile.ofClues};
}

} // namespace

const Weights& sharedWeights()
{
    static const Weights shared = [] {
        Weights weights = {{{}, {-1.08, 0.62, 0.18, 1.22, 0.98, 1.59}}, {{}, {-0.08, 1.05, 0.29, 0.83, -0.92, 0.77}}};
        for (const SignalEntry& entry : signalTable()) {
            weights.alone.ofSignals.push_back(entry.sharedAlone);
            weights.inFile.ofSignals.push_back(entry.sharedInFile);
        }
        return weights;
    }();
    return shared;
}

QByteArray packWeights(const Weights& weights)
{
    QByteArray packed;
    for (const std::vector<double>* list : listsOf(weights))
        packed.append(reinterpret_cast<const char*>(list->data()), std::ssize(std::as_bytes(std::span(*list))));
    return packed;
}

std::optional<Weights> unpackWeights(const QByteArray& packed)
{
    Weights weights = sharedWeights();
    if (packed.size() != packWeights(weights).size())
        return {};
    const char* next = packed.constData();
    for (std::vector<double>* list : listsOf(weights)) {
        for (double& weight : *list) {
            std::memcpy(&weight, std::exchange(next, next + sizeof weight), sizeof weight);
            if (!std::isfinite(weight))
                return {};
        }
    }
    return weights;
}

} // namespace tl

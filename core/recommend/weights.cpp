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
        Weights weights = {{{}, {-0.36, 0.44, 0.17, 1.51, 0.80, 1.23}}, {{}, {0.19, 0.55, 0.31, 1.19, 0.01, 0.57}}};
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

// What each kind of evidence adds: MAP by cross-validation inside each suite's history, whole and in part.
//   ranking-benchmark SUITE...      folders with functions.jsonl, history.jsonl and docs

#include "history_folds.h"

using namespace tl;

namespace {

constexpr std::array shares = {1.0, 0.3, 0.1};

struct Variant {
    const char* title;
    std::function<void(EvidenceWeights&)> change;
    bool withEarlierSteps = false;
};

std::vector<Variant> variants()
{
    using Weights = EvidenceWeights;
    return {{"all", [](Weights&) {}},
            {"no name or description", [](Weights& w) { w.text = w.name = w.owner = {}; }},
            {"no parameters", [](Weights& w) { w.parameters = {}; }},
            {"no verb agreement", [](Weights& w) { w.verbAgreement = 0; }},
            {"no novelty", [](Weights& w) { w.novelty = 0; }},
            {"no usage", [](Weights& w) { w.usage = w.opening = 0; }},
            {"no learned votes", [](Weights& w) { w.learned = 0; }},
            {"no nearest step", [](Weights& w) { w.nearest = 0; }},
            {"no spread", [](Weights& w) { w.spread = 0; }},
            {"no query expansion", [](Weights& w) { w.synonym = w.usualSynonym = w.relative = w.abbreviation = 0; }},
            {"all, and the earlier steps", [](Weights&) {}, true}};
}

void measure(const QString& folder)
{
    const KnowledgePtr knowledge = benchmark::loadSuite(folder);
    std::vector<benchmark::HistoryFolds> parts;
    std::printf("%-28s", qPrintable(QDir(folder).dirName()));
    for (const double share : shares) {
        parts.emplace_back(*knowledge->corpus, share);
        std::printf(" %4.0f%%", share * 100);
    }
    for (const Variant& variant : variants()) {
        RecommendOptions options = {.paths = 0};
        variant.change(options.weights);
        std::printf("\n  %-26s", variant.title);
        for (const benchmark::HistoryFolds& folds : parts)
            std::printf(" %5.3f", folds.map(options, variant.withEarlierSteps));
    }
    std::printf("\n  %-26s %5.3f\n", "no history", benchmark::HistoryFolds(*knowledge->corpus, 0).map({.paths = 0}));
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    for (const QString& folder : QCoreApplication::arguments().mid(1))
        measure(folder);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

#include "core/recommend/step_index.h"

#include <numeric>

namespace tl {
namespace {

/// The spellings of one step.
struct StepGroup {
    std::vector<TermId> written;
    std::vector<TermId> opening;
    std::vector<NodeId> nodes;
    std::vector<int> files;
};

std::vector<int> numberFiles(const Corpus& corpus)
{
    KeyMap<int> numbers;
    std::vector<int> files;
    files.reserve(corpus.steps.size());
    for (const Step& step : corpus.steps)
        files.push_back(numbers.insert(hashText(fileOfCase(step.testCase)), static_cast<int>(numbers.size())));
    return files;
}

std::vector<StepGroup> groupSteps(const Corpus& corpus, const Graph& graph, Vocabulary& vocabulary,
                                  Ragged<TermId>& termsOfGroup)
{
    const std::vector<int> fileOfStep = numberFiles(corpus);
    std::vector<StepGroup> groups;
    KeyMap<int> places;
    std::vector<TermId> all;
    for (NodeId id = 0; id < std::ssize(graph.nodes()); ++id) {
        const Node& node = graph.node(id);
        if (node.kind != NodeKind::Step)
            continue;
        StepGroup fresh;
        all.clear();
        for (const TextTerm& term : vocabulary.add(node.name, Vocabulary::Openings::With)) {
            all.push_back(term.id);
            if (term.isWritten())
                fresh.written.push_back(term.id);
            else if (term.kind == TextTerm::Kind::Opening)
                fresh.opening.push_back(term.id);
        }
        const TermKey key = std::accumulate(all.begin(), all.end(), TermKey{1},
                                            [](TermKey sum, TermId term) { return extendKey(sum, term, 1); });
        const int place = places.insert(key, static_cast<int>(groups.size()));
        if (place == std::ssize(groups)) {
            std::ranges::sort(all);
            termsOfGroup.addRow(all);
            groups.push_back(std::move(fresh));
        }
        groups[place].nodes.push_back(id);
        for (const int step : node.steps)
            groups[place].files.push_back(fileOfStep[step]);
    }
    for (StepGroup& group : groups) {
        std::ranges::sort(group.files);
        group.files.erase(std::ranges::unique(group.files).begin(), group.files.end());
    }
    return groups;
}

/// The graph decides, so that an edge which an expert removed is no evidence.
std::vector<StepUse> usesOfGroup(const StepGroup& group, const Corpus& corpus, const Graph& graph)
{
    std::vector<StepUse> uses;
    float occurrences = 0;
    for (const NodeId id : group.nodes) {
        const std::vector<int>& places = graph.node(id).steps;
        occurrences += static_cast<float>(std::max<std::size_t>(places.size(), 1));
        for (const Neighbour& function : graph.neighbours(id, NodeKind::Function)) {
            const QString& name = graph.node(function.node).name;
            const auto times =
                std::ranges::count_if(places, [&](int at) { return corpus.steps[at].functions.contains(name); });
            auto use = std::ranges::find(uses, function.node, &StepUse::function);
            if (use == uses.end())
                use = uses.insert(use, {function.node, 0, id});
            use->share += static_cast<float>(std::max<std::ptrdiff_t>(times, 1));
        }
    }
    for (StepUse& use : uses)
        use.share /= occurrences;
    return uses;
}

std::vector<float> weighSteps(const std::vector<StepGroup>& groups)
{
    KeyMap<int> stepsInFile;
    for (const StepGroup& group : groups) {
        for (const int file : group.files)
            ++stepsInFile.insert(file + 1);
    }
    std::vector<float> weights;
    for (const StepGroup& group : groups) {
        double spread = group.files.empty() ? 1 : 0;
        for (const int file : group.files)
            spread += 1 / std::sqrt(stepsInFile.value(file + 1));
        weights.push_back(static_cast<float>(std::sqrt(spread / static_cast<double>(group.written.size() + 1))));
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (float& weight : weights)
        weight *= static_cast<float>(static_cast<double>(weights.size()) / total);
    return weights;
}

/// By function.
std::vector<int> countFilesUsing(const std::vector<StepGroup>& groups, const Ragged<int>& stepsUsing)
{
    std::vector<int> counts;
    for (int function = 0; function < stepsUsing.size(); ++function) {
        KeyMap<bool> files;
        for (const int step : stepsUsing[function]) {
            for (const int file : groups[step].files)
                files.add(file + 1);
        }
        counts.push_back(static_cast<int>(files.size()));
    }
    return counts;
}

} // namespace

QStringView fileOfCase(QStringView testCase)
{
    return testCase.left(testCase.indexOf(u"::"));
}

StepIndex::StepIndex(const Corpus& corpus, const Graph& graph, Vocabulary& vocabulary)
{
    const std::vector<StepGroup> groups = groupSteps(corpus, graph, vocabulary, terms);
    stepsWith = transposed(terms);
    std::vector<std::pair<int, int>> used;
    for (int step = 0; step < size(); ++step) {
        openings.addRow(groups[step].opening);
        uses.addRow(usesOfGroup(groups[step], corpus, graph));
        for (const StepUse& use : uses[step])
            used.emplace_back(use.function, step);
        double squares = 0;
        for (const TermId term : groups[step].written)
            squares += std::pow(idfOf(term), 2);
        inverseNorms.push_back(static_cast<float>(1 / std::sqrt(std::max(squares, 1.0))));
    }
    stepsUsing = Ragged<int>::grouped(used);
    weights = weighSteps(groups);
    const std::vector<int> filesUsing = countFilesUsing(groups, stepsUsing);
    for (const int files : filesUsing)
        spreads.push_back(std::log1p(files));
    novelty = static_cast<double>(std::ranges::count(filesUsing, 1) + 1) /
              std::accumulate(filesUsing.begin(), filesUsing.end(), 2.0);
}

std::vector<float> StepIndex::likenessTo(std::span<const std::pair<TermId, double>> weighted) const
{
    std::vector<float> likeness(size());
    double squares = 0;
    for (const auto& [term, weight] : weighted) {
        if (stepsWith.lengthOf(term) == 0)
            continue;
        const double idf = idfOf(term);
        squares += std::pow(weight * idf, 2);
        const auto product = static_cast<float>(weight * idf * idf);
        for (const int step : stepsWith[term])
            likeness[step] += product;
    }
    const auto inverseNorm = static_cast<float>(1 / std::sqrt(std::max(squares, 1.0)));
    for (int step = 0; step < size(); ++step)
        likeness[step] *= inverseNorms[step] * inverseNorm;
    return likeness;
}

} // namespace tl

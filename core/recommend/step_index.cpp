#include "core/recommend/step_index.h"

#include <map>
#include <numeric>

namespace tl {
namespace {

/// The spellings of one step.
struct StepGroup {
    std::vector<TermId> written;
    std::vector<TermId> words;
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
                                  const Synonyms& synonyms, Ragged<TermId>& termsOfGroup)
{
    const std::vector<int> fileOfStep = numberFiles(corpus);
    std::vector<StepGroup> groups;
    KeyMap<int> places;
    std::vector<TermId> all;
    for (NodeId id = 0; id < std::ssize(graph.nodes()); ++id) {
        const Node& node = graph.node(id);
        if (node.kind != NodeKind::Step || graph.neighbours(id, NodeKind::Function).empty())
            continue;
        StepGroup fresh;
        all.clear();
        for (const TextTerm& term : vocabulary.add(synonyms.reworded(node.name), Vocabulary::Openings::With)) {
            all.push_back(term.id);
            if (term.kind == TextTerm::Kind::Word)
                fresh.words.push_back(term.id);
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
        for (const int step : node.steps) {
            if (!corpus.steps[step].functions.isEmpty())
                groups[place].files.push_back(fileOfStep[step]);
        }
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
    KeyMap<std::size_t> placeOfUse;
    float occurrences = 0;
    for (const NodeId id : group.nodes) {
        const std::vector<int>& places = graph.node(id).steps;
        const auto isImplemented = [&](int at) { return !corpus.steps[at].functions.isEmpty(); };
        occurrences += std::max(static_cast<float>(std::ranges::count_if(places, isImplemented)), 1.0F);
        // A step that occurs once used each of its functions once.
        QHash<QStringView, int> times;
        for (const int at : places.size() > 1 ? std::span(places) : std::span<const int>()) {
            for (const QString& name : corpus.steps[at].functions)
                ++times[name];
        }
        for (const Neighbour& function : graph.neighbours(id, NodeKind::Function)) {
            const std::size_t place = placeOfUse.insert(function.node + 1, uses.size());
            if (place == uses.size())
                uses.push_back({function.node, 0, id});
            uses[place].share += static_cast<float>(times.value(graph.node(function.node).name, 1));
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

/// By function. A step such as "Check the result" stands in many files and uses many functions, so the files of such
/// common steps are gathered once, and not once for each function.
std::vector<int> countFilesUsing(const std::vector<StepGroup>& groups, const Ragged<int>& stepsUsing)
{
    constexpr std::size_t filesOfCommonStep = 64;
    const auto isCommon = [&](int step) { return groups[step].files.size() >= filesOfCommonStep; };
    std::map<std::vector<int>, KeyMap<bool>> filesOfCommonSteps;
    std::vector<int> counts;
    for (int function = 0; function < stepsUsing.size(); ++function) {
        std::vector<int> commonSteps;
        std::ranges::copy_if(stepsUsing[function], std::back_inserter(commonSteps), isCommon);
        const auto [common, isNew] = filesOfCommonSteps.try_emplace(commonSteps);
        for (const int step : isNew ? std::span(commonSteps) : std::span<int>()) {
            for (const int file : groups[step].files)
                common->second.add(file + 1);
        }
        KeyMap<bool> others;
        for (const int step : stepsUsing[function]) {
            for (const int file : isCommon(step) ? std::span<const int>() : groups[step].files) {
                if (!common->second.find(file + 1))
                    others.add(file + 1);
            }
        }
        counts.push_back(static_cast<int>(common->second.size() + others.size()));
    }
    return counts;
}

} // namespace

QStringView fileOfCase(QStringView testCase)
{
    return testCase.left(testCase.indexOf(u"::"));
}

QStringView folderOfFile(QStringView file)
{
    return file.first(std::max<qsizetype>(file.lastIndexOf(u'/'), 0));
}

StepIndex::StepIndex(const Corpus& corpus, const Graph& graph, Vocabulary& vocabulary, const Synonyms& synonyms)
    : stepOfOccurrence(corpus.steps.size(), -1)
{
    const std::vector<StepGroup> groups = groupSteps(corpus, graph, vocabulary, synonyms, terms);
    stepsWith = transposed(terms);
    for (TermId term = 0; term < vocabulary.size(); ++term)
        idfs.push_back(static_cast<float>(inverseFrequency(stepsWith.lengthOf(term), size())));
    std::vector<std::pair<int, int>> used;
    for (int step = 0; step < size(); ++step) {
        for (const NodeId node : groups[step].nodes) {
            for (const int occurrence : graph.node(node).steps)
                stepOfOccurrence[occurrence] = corpus.steps[occurrence].functions.isEmpty() ? -1 : step;
        }
        words.addRow(groups[step].words);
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
    for (const int files : countFilesUsing(groups, stepsUsing))
        spreads.push_back(std::log1p(files));
    spreads.resize(corpus.functions.size());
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

#include "core/base/random.h"
#include "core/learn/classifier.h"
#include "core/learn/split.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

namespace tl {
namespace {

/// What all the forests over one matrix share.
struct ForestData {
    const DenseMatrix& values;
    const Labels& labels;
    std::vector<BinnedFeature> features;
};

/// An asked row that the trees so far have not settled.
struct Question {
    std::uint32_t row = 0;
    /// Index into TrainingSplit::asked.
    std::uint32_t position = 0;
    /// The sum, over those trees, of the positive share of its leaf.
    double support = 0;
};

struct Node {
    std::span<DrawnRow> samples;
    ClassCount count;
    std::span<Question> questions;
    /// Each node has its own, so that a branch is the same whether or not its siblings are grown.
    std::uint64_t seed = 0;
};

/// Grows only those branches of a tree that the questions reach, and keeps none of them.
class TreeGrower {
public:
    explicit TreeGrower(const ForestData& data)
        : m_data(data), m_finder(data.features), m_order(data.features.size()),
          m_featuresPerSplit(static_cast<std::size_t>(std::sqrt(data.features.size())))
    {
        std::iota(m_order.begin(), m_order.end(), 0);
    }

    /// Adds one tree's answer to each question's support.
    void ask(std::span<const std::uint32_t> training, std::span<Question> questions, Random random)
    {
        const ClassCount count = drawBootstrap(training, random);
        m_pending.push_back({m_samples, count, questions, random.next()});
        while (!m_pending.empty()) {
            const Node node = m_pending.back();
            m_pending.pop_back();
            grow(node);
        }
    }

private:
    ClassCount drawBootstrap(std::span<const std::uint32_t> training, Random& random)
    {
        const auto size = static_cast<std::uint32_t>(training.size());
        m_draws.assign(size, 0);
        for (std::uint32_t draw = 0; draw < size; ++draw)
            ++m_draws[random.below(size)];

        // Every row is written and only the drawn ones are kept, as a branch here could not be predicted.
        m_samples.resize(size);
        std::size_t kept = 0;
        ClassCount total;
        for (std::uint32_t index = 0; index < size; ++index) {
            const ClassCount count(m_draws[index], m_data.labels[training[index]]);
            m_samples[kept] = {training[index], count};
            kept += m_draws[index] > 0;
            total += count;
        }
        m_samples.resize(kept);
        return total;
    }

    void grow(const Node& node)
    {
        Random random(node.seed);
        const TreeSplit split = node.count.isPure() ? TreeSplit() : bestSplit(node, random);
        if (split.exists()) {
            divide(node, split, random);
            return;
        }
        const double share = static_cast<double>(node.count.positive()) / static_cast<double>(node.count.all());
        for (Question& question : node.questions)
            question.support += share;
    }

    /// Draws features without replacement, and goes on past √d of them while none divides the node.
    TreeSplit bestSplit(const Node& node, Random& random)
    {
        TreeSplit best;
        const auto count = static_cast<std::uint32_t>(m_order.size());
        for (std::uint32_t drawn = 0; drawn < count && (drawn < m_featuresPerSplit || !best.exists()); ++drawn) {
            m_swaps.push_back(drawn + random.below(count - drawn));
            std::swap(m_order[drawn], m_order[m_swaps.back()]);
            if (m_data.features[m_order[drawn]].bins.size() > 1)
                m_finder.improve(best, m_order[drawn], node.samples, node.count);
        }
        // The order is put back, or one node's draws would change the next one's.
        for (; !m_swaps.empty(); m_swaps.pop_back())
            std::swap(m_order[m_swaps.size() - 1], m_order[m_swaps.back()]);
        return best;
    }

    void divide(const Node& node, const TreeSplit& split, Random& random)
    {
        const BinnedFeature& feature = m_data.features[split.feature];
        std::size_t leftSamples = 0;
        for (DrawnRow& sample : node.samples) {
            const bool goesLeft = feature.binOfRow[sample.row] <= split.lastLeftBin;
            std::swap(sample, node.samples[leftSamples]);
            leftSamples += goesLeft;
        }

        const double threshold =
            std::midpoint<double>(feature.bins[split.lastLeftBin].highest, feature.bins[split.firstRightBin].lowest);
        const auto firstRight = std::partition(node.questions.begin(), node.questions.end(), [&](const Question& each) {
            return m_data.values.at(each.row, split.feature) <= threshold;
        });

        ClassCount rightCount = node.count;
        rightCount -= split.left;
        const Node left{
            node.samples.first(leftSamples), split.left, {node.questions.begin(), firstRight}, random.next()};
        const Node right{
            node.samples.subspan(leftSamples), rightCount, {firstRight, node.questions.end()}, random.next()};
        for (const Node& child : {left, right}) {
            if (!child.questions.empty())
                m_pending.push_back(child);
        }
    }

    const ForestData& m_data;
    SplitFinder m_finder;
    std::vector<std::uint32_t> m_order;
    std::vector<std::uint32_t> m_swaps;
    std::size_t m_featuresPerSplit;
    std::vector<std::uint32_t> m_draws;
    std::vector<DrawnRow> m_samples;
    std::vector<Node> m_pending;
};

Labels askForest(const ForestData& data, int trees, const TrainingSplit& split, const Progress& progress)
{
    std::vector<Question> open;
    open.reserve(split.asked.size());
    for (std::uint32_t position = 0; position < split.asked.size(); ++position)
        open.push_back({split.asked[position], position, 0});

    Labels answers(split.asked.size());
    TreeGrower grower(data);
    Random random(split.seed);
    const double half = trees / 2.0;
    for (int treesLeft = trees - 1; treesLeft >= 0 && !open.empty(); --treesLeft) {
        progress.check();
        grower.ask(split.training, open, Random(random.next()));
        for (const Question& question : open)
            answers[question.position] = question.support > half;
        // A majority that the remaining trees cannot overturn needs none of them.
        std::erase_if(open,
                      [&](const Question& each) { return each.support > half || each.support + treesLeft <= half; });
    }
    return answers;
}

} // namespace

Classifier forestClassifier(const DenseMatrix& features, const Labels& labels, int trees, const Progress& progress)
{
    const auto data = std::make_shared<ForestData>(ForestData{features, labels, {}});
    for (std::size_t column = 0; column < features.columns(); ++column) {
        progress.check();
        data->features.push_back(binFeature(features.column(column)));
    }
    return [data, trees](const TrainingSplit& split, const Progress& asking) {
        return askForest(*data, trees, split, asking);
    };
}

} // namespace tl

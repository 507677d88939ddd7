// The past steps of the query's folder vote, each with its likeness squared.
// Where a file holds one case, they are all the context there is.

#include "core/recommend/ranker.h"
#include "core/recommend/signal.h"

namespace tl {
namespace {

class FolderSignal : public Signal {
public:
    explicit FolderSignal(const ProjectIndex& index) : m_index(index)
    {
        std::vector<std::pair<int, int>> entries;
        for (std::size_t at = 0; at < index.corpus->steps.size(); ++at) {
            const int step = index.steps.stepOfOccurrence[at];
            QStringView folder = folderOfFile(fileOfCase(index.corpus->steps[at].testCase));
            for (; step >= 0 && !folder.isEmpty(); folder = folderOfFile(folder))
                entries.emplace_back(m_folders.insert(hashText(folder), static_cast<int>(m_folders.size())), at);
        }
        m_occurrences = Ragged<int>::grouped(entries);
    }

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        float total = 0.1F;
        forEachVoter(inquiry, [&](int step, float weight) {
            total += weight;
            for (const StepUse& use : m_index.steps.uses[step])
                values[use.function] += weight * use.share;
        });
        for (float& value : values)
            value = std::sqrt(value / total);
    }

    /// Its strongest voter stands for them all.
    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        std::pair<float, NodeId> strongest = {0, 0};
        forEachVoter(inquiry, [&](int step, float weight) {
            for (const StepUse& use : m_index.steps.uses[step]) {
                if (use.function == function)
                    strongest = std::max(strongest, {weight * use.share, use.node});
            }
        });
        grounds.others.push_back({{pathNode(m_index.graph, strongest.second)}, 1});
    }

private:
    /// A new folder takes the steps of the one around it, unless that holds most of the history.
    void forEachVoter(const Inquiry& inquiry, const auto& vote) const
    {
        QStringView folder = folderOfFile(fileOfCase(inquiry.query.testCase));
        while (!folder.isEmpty() && !m_folders.find(hashText(folder)))
            folder = folderOfFile(folder);
        const std::span<const int> occurrences = m_occurrences[m_folders.value(hashText(folder), -1)];
        if (inquiry.likeness.empty() || occurrences.size() * 2 > m_index.corpus->steps.size())
            return;
        for (const int occurrence : occurrences) {
            const int step = m_index.steps.stepOfOccurrence[occurrence];
            if (const float likeness = inquiry.likeness[step]; likeness > 0.05F)
                vote(step, likeness * likeness);
        }
    }

    const ProjectIndex& m_index;
    KeyMap<int> m_folders;
    /// By folder: the places in Corpus::steps of all that is below it.
    Ragged<int> m_occurrences;
};

} // namespace

std::unique_ptr<Signal> makeFolderSignal(const ProjectIndex& index)
{
    return std::make_unique<FolderSignal>(index);
}

} // namespace tl

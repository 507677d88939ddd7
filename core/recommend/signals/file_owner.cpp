// Whether the query's file has used another function of the same class or module.

#include "core/recommend/ranker.h"
#include "core/recommend/signal.h"

namespace tl {
namespace {

class FileOwnerSignal : public Signal {
public:
    explicit FileOwnerSignal(const ProjectIndex& index) : m_index(index) {}

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] = usedBeside(inquiry.query, inquiry.candidates[at]) ? 1 : 0;
    }

    void explain(const Inquiry& inquiry, int function, Grounds& grounds) const override
    {
        grounds.others.push_back({{pathNode(m_index.graph, *usedBeside(inquiry.query, function))}, 1});
    }

private:
    std::optional<int> usedBeside(const ParsedQuery& query, int function) const
    {
        const std::vector<int>& owners = m_index.functions.owners;
        for (const EarlierStep& step : query.earlier) {
            for (const int other : step.functions) {
                if (other != function && owners[other] == owners[function])
                    return other;
            }
        }
        return {};
    }

    const ProjectIndex& m_index;
};

} // namespace

std::unique_ptr<Signal> makeFileOwnerSignal(const ProjectIndex& index)
{
    return std::make_unique<FileOwnerSignal>(index);
}

} // namespace tl

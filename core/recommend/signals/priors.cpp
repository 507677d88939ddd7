// What speaks for a function whatever words it shares with the query.

#include "core/recommend/signal.h"

namespace tl {
namespace {

class PriorSignal : public Signal {
public:
    /// By function.
    using Values = std::vector<float>(const ProjectIndex& index);

    PriorSignal(const ProjectIndex& index, Values* valuesOf) : m_values(valuesOf(index)) {}

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] = m_values[inquiry.candidates[at]];
    }

private:
    std::vector<float> m_values;
};

std::vector<float> spreadOverFiles(const ProjectIndex& index)
{
    return {index.steps.spreads.begin(), index.steps.spreads.end()};
}

std::vector<float> usesBySteps(const ProjectIndex& index)
{
    std::vector<float> values(index.functions.size());
    for (int function = 0; function < index.functions.size(); ++function)
        values[function] = std::log1p(static_cast<float>(index.steps.stepsUsing.lengthOf(function)));
    return values;
}

template <int leastFiles>
std::vector<float> oneIfUsedIn(const ProjectIndex& index)
{
    std::vector<float> values;
    values.reserve(index.steps.spreads.size());
    for (const double spread : index.steps.spreads)
        values.push_back(spread > std::log1p(leastFiles - 0.5) ? 1 : 0);
    return values;
}

/// Of `put_object` and `put_object_to_random_node`, most steps mean the plain one.
std::vector<float> brevityOfNames(const ProjectIndex& index)
{
    std::vector<float> values(index.functions.size());
    for (int function = 0; function < index.functions.size(); ++function)
        values[function] = 1 / static_cast<float>(1 + std::max(1, index.functions.nameWords.lengthOf(function)));
    return values;
}

/// Tests call one layer of a library. So an unused function has the root of the share of its group's others that they
/// do call. `groups` is by function.
std::vector<float> useAroundUnused(const ProjectIndex& index, const std::vector<int>& groups)
{
    const auto isUsed = [&](std::size_t function) {
        return index.steps.stepsUsing.lengthOf(static_cast<int>(function)) > 0;
    };
    std::vector<float> members(groups.size());
    std::vector<float> used(groups.size());
    float usualShare = 0;
    for (std::size_t function = 0; function < groups.size(); ++function) {
        ++members[groups[function]];
        used[groups[function]] += isUsed(function) ? 1 : 0;
        usualShare += isUsed(function) ? 1 / static_cast<float>(groups.size()) : 0;
    }
    std::vector<float> values(groups.size());
    for (std::size_t function = 0; function < groups.size(); ++function) {
        const int group = groups[function];
        if (!isUsed(function))
            values[function] =
                std::sqrt((used[group] + smoothingCount * usualShare) / (members[group] - 1 + smoothingCount));
    }
    return values;
}

std::vector<float> useOfOwners(const ProjectIndex& index)
{
    return useAroundUnused(index, index.functions.owners);
}

/// A function that is in no folder goes with its class or module.
std::vector<float> useOfFolders(const ProjectIndex& index)
{
    KeyMap<int> numbers;
    std::vector<int> groups;
    for (const Function& function : index.corpus->functions) {
        const QStringView folder = folderOfFile(function.location.file);
        groups.push_back(numbers.insert(hashText(folder.isEmpty() ? ownerName(function.name) : folder),
                                        static_cast<int>(numbers.size())));
    }
    return useAroundUnused(index, groups);
}

/// It makes up for what the history adds to the functions that it has used, the more so the less sure its votes are.
class UnusedSignal : public Signal {
public:
    explicit UnusedSignal(const ProjectIndex& index) : m_steps(index.steps) {}

    void measure(Inquiry& inquiry, std::span<float> values) const override
    {
        float surest = 0;
        for (const float vote : inquiry.row(m_votes))
            surest = std::clamp(vote, surest, 1.0F);
        for (std::size_t at = 0; at < values.size() && m_steps.size() > 0; ++at)
            values[at] = m_steps.stepsUsing.lengthOf(inquiry.candidates[at]) == 0 ? 1.3F - surest : 0;
    }

private:
    const StepIndex& m_steps;
    std::size_t m_votes = placeOfSignal("votes");
};

/// Of `Disk.stop` and `Cache.stop`, a team keeps to the one that it has used.
std::vector<float> shareAmongNamesakes(const ProjectIndex& index)
{
    const auto nameOf = [&](int function) { return hashText(bareName(index.corpus->functions[function].name)); };
    KeyMap<int> uses;
    for (int function = 0; function < index.functions.size(); ++function)
        uses.insert(nameOf(function)) += index.steps.stepsUsing.lengthOf(function);
    std::vector<float> values(index.functions.size());
    for (int function = 0; function < index.functions.size() && index.steps.size() > 0; ++function)
        values[function] = std::sqrt(static_cast<float>(1 + index.steps.stepsUsing.lengthOf(function)) /
                                     static_cast<float>(1 + uses.value(nameOf(function))));
    return values;
}

} // namespace

std::unique_ptr<Signal> makeSpreadSignal(const ProjectIndex& index)
{
    return std::make_unique<PriorSignal>(index, spreadOverFiles);
}

std::unique_ptr<Signal> makeUsesSignal(const ProjectIndex& index)
{
    return std::make_unique<PriorSignal>(index, usesBySteps);
}

std::unique_ptr<Signal> makeUnusedSignal(const ProjectIndex& index)
{
    return std::make_unique<UnusedSignal>(index);
}

std::unique_ptr<Signal> makeNamesakesSignal(const ProjectIndex& index)
{
    return std::make_unique<PriorSignal>(index, shareAmongNamesakes);
}

std::unique_ptr<Signal> makeUsedSignal(const ProjectIndex& index)
{
    return std::make_unique<PriorSignal>(index, oneIfUsedIn<1>);
}

std::unique_ptr<Signal> makeReusedSignal(const ProjectIndex& index)
{
    return std::make_unique<PriorSignal>(index, oneIfUsedIn<2>);
}

std::unique_ptr<Signal> makeBriefNameSignal(const ProjectIndex& index)
{
    return std::make_unique<PriorSignal>(index, brevityOfNames);
}

std::unique_ptr<Signal> makeUsedOwnerSignal(const ProjectIndex& index)
{
    return std::make_unique<PriorSignal>(index, useOfOwners);
}

std::unique_ptr<Signal> makeUsedFolderSignal(const ProjectIndex& index)
{
    return std::make_unique<PriorSignal>(index, useOfFolders);
}

} // namespace tl

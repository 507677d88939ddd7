#include "core/code/link/inspection.h"

#include <map>

namespace tl::code {

void addInspection(LinkedCode& linked, const File& file, const std::vector<TracedStep>& steps)
{
    std::map<Symbol, int> stepCounts;
    std::set<const Event*> listed;
    for (const TracedStep& step : steps) {
        ++stepCounts[step.scope];
        const auto add = [&](const Event* call, bool isOutside) {
            if (listed.insert(call).second)
                linked.unresolved.push_back(
                    {call->target.toString(), step.passage.text, {file.absolutePath, call->line}, isOutside});
        };
        for (const Use& use : step.uses) {
            if (!use.symbol && use.isDirect)
                add(use.origin, use.isOutside);
        }
        if (file.language().callsByPhrases() && !file.language().library.definesKeywords && step.uses.empty() &&
            !step.passage.events.empty())
            add(step.passage.events.front(), false);
    }
    for (int index = 1; file.holdsTests && index < int(file.summary.scopes.size()); ++index) {
        if (const Symbol scope{&file, index}; scope->kind == Scope::Kind::Test)
            linked.tests.push_back({caseName(scope), {file.absolutePath, scope->line}, stepCounts[scope]});
    }
}

} // namespace tl::code

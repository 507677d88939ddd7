#include "core/code/link/inspection.h"

#include "core/code/expression.h"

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
            // The framework's own objects, such as Playwright's page, are no library that the user could import.
            const QString head = use.symbol ? QString() : firstName(use.origin->target).toString();
            const NameRules& rules = file.language().names;
            const bool isOfFramework =
                !rules.globalObject.isEmpty() &&
                (rules.isExternalClass(head) || rules.needsEvidence(lastName(use.origin->target)));
            if (!use.symbol && use.isDirect && !isOfFramework)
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

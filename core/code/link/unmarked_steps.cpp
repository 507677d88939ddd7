#include "core/code/link/unmarked_steps.h"

#include "core/code/link/alignment.h"
#include "core/code/link/wording.h"

#include <span>

namespace tl::code {
namespace {

std::vector<TracedStep> traced(std::vector<Passage> passages, Symbol scope, Tracer& tracer)
{
    std::vector<TracedStep> steps;
    steps.reserve(passages.size());
    for (Passage& passage : passages) {
        std::vector<Use> uses = tracer.trace(passage, scope);
        steps.push_back({scope, std::move(passage), std::move(uses)});
    }
    return steps;
}

/// Whether the steps hold half of a test's calls of the library, or of all its calls if it has none of those.
bool coverHalf(const std::vector<TracedStep>& steps, const TracedStep& whole)
{
    const auto libraryUses = [](const TracedStep& step) {
        return std::ranges::count(step.uses, false, &Use::isFallback);
    };
    const bool usesLibrary = libraryUses(whole) > 0;
    const auto weightOf = [&](const TracedStep& step) {
        return usesLibrary ? libraryUses(step) : std::ssize(step.passage.events);
    };
    qsizetype covered = 0;
    for (const TracedStep& step : steps)
        covered += weightOf(step);
    return !steps.empty() && covered * 2 >= weightOf(whole);
}

bool readsAsStep(const TracedStep& step)
{
    const Passage& passage = step.passage;
    return passage.marker->kind != Event::Kind::Comment || passage.role != StepRole::Unknown ||
           isInstruction(passage.text);
}

/// Some tests mark only their checks. Their other calls, if those are a third of all, go under the test's name.
std::optional<TracedStep> remainderOf(Symbol test, std::span<const TracedStep> marked, Tracer& tracer)
{
    std::set<const Event*> taken;
    qsizetype covered = 0;
    for (const TracedStep& step : marked) {
        taken.insert(step.passage.events.begin(), step.passage.events.end());
        taken.insert(step.passage.marker);
        covered += std::ranges::count(step.uses, false, &Use::isFallback);
    }
    Passage rest = wholePassage(*test);
    std::erase_if(rest.events, [&](const Event* event) { return taken.contains(event); });
    std::vector<Use> uses = tracer.trace(rest, test);
    if (const qsizetype own = std::ranges::count(uses, false, &Use::isFallback);
        rest.text.isEmpty() || own == 0 || own * 2 < covered)
        return std::nullopt;
    return TracedStep{test, std::move(rest), std::move(uses)};
}

std::vector<TracedStep> unmarkedSteps(Symbol test, Tracer& tracer,
                                      const std::function<bool(const Event&)>& isLoggedStep)
{
    TracedStep whole = traced({wholePassage(*test)}, test, tracer).front();
    std::vector<TracedStep> commented = traced(commentedPassages(*test, isLoggedStep), test, tracer);
    // Above no call of a library, only an instruction is a step. A log line there only reports.
    std::erase_if(commented, [](const TracedStep& step) {
        return step.uses.empty() && !needsNoCall(step.passage) &&
               (!readsAsStep(step) || step.passage.marker->kind != Event::Kind::Comment);
    });
    std::vector<Passage> listed = listedPassages(*test);
    // Comments tell exactly which calls are theirs, so they win over a list that they repeat, or that is much shorter.
    if (coverHalf(commented, whole) &&
        (commented.size() >= listed.size() * 2 ||
         (commented.size() * 4 >= listed.size() * 3 && repeatsList(commented, listed)))) {
        if (std::optional<TracedStep> rest = remainderOf(test, commented, tracer))
            commented.insert(commented.begin(), std::move(*rest));
        return commented;
    }
    if (!listed.empty())
        return alignedSteps(std::move(listed), test, tracer);
    // A stray remark should not replace the test's name.
    if (!whole.passage.text.isEmpty() && !(whole.passage.events.empty() && test->description.isEmpty())) {
        std::erase_if(commented, std::not_fn(readsAsStep));
        commented.insert(commented.begin(), std::move(whole));
    }
    return commented;
}

} // namespace

void addUnmarkedSteps(std::vector<TracedStep>& steps, const File& file, Tracer& tracer,
                      const std::function<bool(const Event&)>& isLoggedStep)
{
    const std::set<Symbol> marked = scopesOf(steps);
    std::vector<TracedStep> remainders;
    for (const Symbol scope : marked) {
        const std::span own = std::ranges::equal_range(steps, scope, {}, &TracedStep::scope);
        const bool marksBlocks =
            std::ranges::all_of(own, [](const TracedStep& step) { return step.passage.marker->blockEnd > 0; });
        if (auto rest =
                scope->kind == Scope::Kind::Test && marksBlocks ? remainderOf(scope, own, tracer) : std::nullopt)
            remainders.push_back(std::move(*rest));
    }
    steps.insert(steps.begin(), remainders.begin(), remainders.end());
    for (int index = 0; file.holdsTests && index < int(file.summary.scopes.size()); ++index) {
        const Symbol scope{&file, index};
        if (marked.contains(scope) || scope->kind == Scope::Kind::StepDefinition)
            continue;
        if (scope->kind == Scope::Kind::Test) {
            std::ranges::move(unmarkedSteps(scope, tracer, isLoggedStep), std::back_inserter(steps));
        } else if (std::vector<Passage> titled = listedPassages(*scope); !titled.empty()) {
            // A helper of the tests that a reporting library gives a title is a step.
            std::ranges::move(alignedSteps(std::move(titled), scope, tracer), std::back_inserter(steps));
        }
    }
}

} // namespace tl::code

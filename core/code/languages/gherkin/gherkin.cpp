#include "core/code/languages/gherkin/gherkin.h"

#include "core/code/link/phrases.h"

namespace tl::code {

namespace {

/// The step definitions of all languages.
class StepDefinitionIndex : public PhraseIndex {
public:
    explicit StepDefinitionIndex(const Program& program)
    {
        for (const File& file : program.files()) {
            for (int index = 1; index < int(file.summary.scopes.size()); ++index) {
                if (const Symbol symbol{&file, index}; symbol->kind == Scope::Kind::StepDefinition)
                    addPatterns(symbol);
            }
        }
    }

    Symbol find(const QString& step, const File& caller) const override
    {
        std::vector<Symbol> candidates = matching(step);
        // behave leaves out the colon before a table or a doc string.
        if (candidates.empty() && step.endsWith(u':'))
            candidates = matching(step.chopped(1));
        const auto best =
            std::ranges::max_element(candidates, {}, [&](Symbol symbol) { return closeness(*symbol.file, caller); });
        return best == candidates.end() ? Symbol() : *best;
    }
};

std::unique_ptr<PhraseIndex> indexStepDefinitions(const Program& program)
{
    return std::make_unique<StepDefinitionIndex>(program);
}

} // namespace

const Language& gherkinLanguage()
{
    // It has no name, because a feature defines no function.
    static const Language profile{
        .name = {},
        .formats = {{u".feature", readGherkin}},
        .names = {.indexPhrases = indexStepDefinitions},
        .tests = {.unreportedFileName = uR"(\.feature)"},
    };
    return profile;
}

} // namespace tl::code

#include "core/code/languages/gherkin/gherkin.h"

#include "core/base/tr.h"
#include "core/code/link/phrases.h"

namespace tl::code {

namespace {

/// The step definitions of all languages.
class StepDefinitionIndex : public PhraseIndex {
public:
    explicit StepDefinitionIndex(const Program& program)
    {
        std::vector<Symbol> definitions;
        for (const File& file : program.files()) {
            for (int index = 1; index < int(file.summary.scopes.size()); ++index) {
                if (const Symbol symbol{&file, index}; symbol->kind == Scope::Kind::StepDefinition)
                    definitions.push_back(symbol);
                else if (symbol->kind == Scope::Kind::ParameterType)
                    addParameterType(symbol);
            }
        }
        for (const Symbol definition : definitions)
            addPatterns(definition);
        m_hasDefinitions = !definitions.empty();
    }

    Symbol find(const Event& call, const File& caller) const override
    {
        const QString step = call.target.toString();
        std::vector<Symbol> candidates = matching(step);
        // behave leaves out the colon before a table or a doc string.
        if (candidates.empty() && step.endsWith(u':'))
            candidates = matching(step.chopped(1));
        std::erase_if(candidates, [&](Symbol symbol) {
            const std::vector<QString>& keywords = symbol->stepKeywords;
            return !call.text.isEmpty() && !keywords.empty() && std::ranges::count(keywords, call.text) == 0;
        });
        if (candidates.empty()) {
            noteUndefined(call, caller);
            return {};
        }
        const auto rank = [&](Symbol symbol) {
            return std::pair(sharedFolders(*symbol.file, caller), specificity(symbol));
        };
        const Symbol best = *std::ranges::max_element(candidates, {}, rank);
        const auto rival = std::ranges::find_if(candidates, [&](Symbol other) {
            return other != best && rank(other).first == rank(best).first &&
                   (other.file == best.file || !best.file->language().library.overridesStepDefinitions);
        });
        if (rival != candidates.end())
            noteAmbiguity(call, caller, best, *rival);
        return best;
    }

private:
    void noteUndefined(const Event& call, const File& caller) const
    {
        if (m_hasDefinitions)
            note(Tr::tr("No definition matches the step “%1”.").arg(call.target), caller, call.line);
        else
            note(Tr::tr("No step definitions were found. Import their folder too, so that the steps of features get "
                        "functions."),
                 caller, call.line);
    }

    bool m_hasDefinitions = false;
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
        .formats = {{u".feature", u"Gherkin", readGherkin}},
        .names = {.indexPhrases = indexStepDefinitions},
        .tests = {.unreportedFileName = uR"(\.feature)"},
    };
    return profile;
}

} // namespace tl::code

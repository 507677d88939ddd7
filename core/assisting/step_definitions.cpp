#include "core/assisting/step_definitions.h"

#include "core/code/languages/gherkin/gherkin.h"
#include "core/code/link/phrases.h"
#include "core/importing/relinking.h"

#include <algorithm>

namespace tl {

struct StepDefinitions::Index {
    explicit Index(std::vector<code::File> files)
        : program(std::move(files)), phrases(code::gherkinLanguage().names.indexPhrases(program))
    {
    }

    code::Program program;
    std::unique_ptr<code::PhraseIndex> phrases;
    /// The index keeps the address of each caller. Which file calls decides only between several matches.
    code::File caller = {};
};

StepDefinitions::StepDefinitions(const ProjectFile& project, const Corpus& corpus, const Progress& progress)
{
    const auto isDefinition = [](const Function& function) {
        return function.definition.kind == Definition::Kind::StepDefinition;
    };
    if (std::ranges::none_of(corpus.functions, isDefinition))
        return;
    const auto defines = [](const code::Scope& scope) {
        return scope.kind == code::Scope::Kind::StepDefinition || scope.kind == code::Scope::Kind::ParameterType;
    };
    std::vector<code::File> files;
    for (const StoredSource& source : loadSources(project)) {
        for (const CodeFile& file : loadCodeSource(project, source).files) {
            progress.check();
            if (code::Summary summary = code::decodeSummary(file.summary); std::ranges::any_of(summary.scopes, defines))
                files.push_back({0, file.path, source.folder + u'/' + file.path, file.summary, std::move(summary)});
        }
    }
    m_index = std::make_shared<const Index>(std::move(files));
}

std::map<int, QString> StepDefinitions::undefinedIn(const EditedFile& file) const
{
    if (!m_index || !file.path.endsWith(code::gherkinLanguage().formats.front().ending, Qt::CaseInsensitive))
        return {};
    code::Summary summary;
    try {
        summary = code::readGherkin(file.text().remove(QChar::ByteOrderMark));
    } catch (const Error&) {
        // The text is no feature yet.
        return {};
    }
    std::map<int, QString> undefined;
    for (const code::Scope& scenario : summary.scopes) {
        for (const code::Event& event : scenario.events) {
            if (event.kind == code::Event::Kind::Call && !m_index->phrases->find(event, m_index->caller))
                undefined.try_emplace(event.line - 1, event.target.toString());
        }
    }
    return undefined;
}

} // namespace tl

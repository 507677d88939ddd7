#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/code/link/inspection.h"
#include "core/code/link/sections.h"
#include "core/code/link/unmarked_steps.h"
#include "core/code/link/vocabulary.h"

#include <QDir>
#include <future>

namespace tl {
namespace {

using namespace code;

std::vector<File> loadFiles(const std::vector<CodeSource>& sources, const std::vector<Markers>& markers,
                            const Progress& progress)
{
    std::vector<File> files;

    for (int source = 0; source < int(sources.size()); ++source) {
        for (const CodeFile& file : sources[source].files) {
            files.push_back(
                {source, file.path, QDir::cleanPath(sources[source].folder + u'/' + file.path), file.summary, {}});
        }
    }
    parallelFor(files.size(), [&](std::size_t index) {
        progress.check();
        File& file = files[index];
        try {
            file.summary = decodeSummary(file.encoded);
        } catch (const Error& error) {
            throw Error(error.message(), file.absolutePath);
        }
    });
    const ImportCounts imports = countImports(files);
    parallelFor(files.size(), [&](std::size_t index) {
        files[index].holdsTests = holdsTests(files[index], markers[files[index].source], imports);
    });
    return files;
}

bool usesLibrary(const TracedStep& step)
{
    return std::ranges::any_of(step.uses, [](const Use& use) { return !use.isFallback; });
}

class Linker {
public:
    Linker(const std::vector<CodeSource>& sources, const Progress& progress)
        : m_sources(sources), m_progress(progress), m_markers(markersOf(sources)),
          m_program(loadFiles(sources, m_markers, progress)), m_steps(files().size()), m_linked(sources.size())
    {
    }

    std::vector<LinkedCode> link()
    {
        findSteps();
        for (std::size_t index = 0; index < files().size(); ++index) {
            if (const File& file = files()[index]; m_sources[file.source].isInspected)
                addInspection(m_linked[file.source], file, m_steps[index]);
        }
        dropFallbacks();
        m_progress.check();
        addSections(m_linked, m_sources, m_program, m_steps, m_markers, m_progress);

        return std::move(m_linked);
    }

private:
    using SuiteKey = std::pair<int, const Language*>;

    static std::vector<Markers> markersOf(const std::vector<CodeSource>& sources)
    {
        std::vector<Markers> markers;
        markers.reserve(sources.size());
        for (const CodeSource& source : sources)
            markers.emplace_back(source.stepMarkers, source.excludes);
        return markers;
    }

    static SuiteKey suiteOf(const File& file) { return {file.source, &file.language()}; }
    const std::vector<File>& files() const { return m_program.files(); }

    void findSteps()
    {
        std::vector<std::vector<TracedStep>> logged(files().size());
        parallelFor(files().size(), [&](std::size_t index) {
            const File& file = files()[index];
            m_steps[index] = markedSteps(file, m_markers[file.source]);
            logged[index] = loggedSteps(file, m_markers[file.source], m_steps[index]);
        });
        for (std::size_t index = 0; index < files().size(); ++index)
            addToSuite(m_suites[suiteOf(files()[index])], files()[index], m_steps[index], logged[index]);
        for (std::size_t index = 0; index < files().size(); ++index) {
            if (!m_suites.at(suiteOf(files()[index])).logsSteps())
                logged[index].clear();
            else if (!logged[index].empty())
                noteLogLines(logged[index].front());
        }
        const PhraseIndexes phrases = indexPhrases(m_program);
        MethodGuesser guesser(m_program);
        auto suggesting =
            std::async(std::launch::async, [this, marked = countMarkedSteps()] { addSuggestions(marked); });
        parallelFor(files().size(), [&](std::size_t index) {
            m_progress.check();
            Tracer tracer(m_program, phrases, guesser, m_markers[files()[index].source]);
            traceFile(index, std::move(logged[index]), tracer);
        });
        suggesting.get();
        addFindings(phrases);
    }

    void traceFile(std::size_t index, std::vector<TracedStep> logged, Tracer& tracer)
    {
        const File& file = files()[index];
        std::vector<TracedStep>& steps = m_steps[index];

        for (TracedStep& step : steps)
            step.uses = tracer.trace(step.passage, step.scope);
        const bool logsSteps = m_suites.at(suiteOf(file)).logsSteps();
        addUnmarkedSteps(steps, file, tracer, [&](const Event& event) {
            return logsSteps && m_markers[file.source].isLoggedStep(event, file);
        });
        // What is left are the hooks. A log line above no call of the library only reports.
        for (TracedStep& step : logged) {
            if (step.scope->kind != Scope::Kind::Test)
                step.uses = tracer.trace(step.passage, step.scope);
            if (!step.uses.empty())
                steps.push_back(std::move(step));
        }
        std::ranges::stable_sort(steps, {}, [](const TracedStep& step) {
            const Event* marker = step.passage.marker;
            const bool isSetup = marker && marker->kind == Event::Kind::Setup;
            return std::pair(step.scope, !isSetup ? 0 : marker->blockEnd == std::ssize(step.scope->events) ? 1 : -1);
        });
    }

    void addFindings(const PhraseIndexes& phrases)
    {
        std::set<PhraseIndex::Finding> findings;
        for (const auto& [language, index] : phrases)
            findings.merge(index->findings());
        for (const auto& [file, line, message] : findings)
            m_linked[file->source].warnings.emplace_back(message, file->absolutePath, line);
    }

    /// Reading log lines as steps is a guess, so the user hears of it once for each source.
    void noteLogLines(const TracedStep& first)
    {
        const File& file = *first.scope.file;
        if (m_loggingSteps.insert(file.source).second)
            m_linked[file.source].warnings.emplace_back(
                Tr::tr("Many tests have no step marker, so log lines such as this one were read as "
                       "steps. If they are none, exclude “%1”.")
                    .arg(markerName(first.passage.marker->target)),
                file.absolutePath, first.passage.line);
    }

    /// For each source.
    std::vector<int> countMarkedSteps() const
    {
        std::vector<int> counts(m_sources.size());
        for (std::size_t index = 0; index < files().size(); ++index)
            counts[files()[index].source] += int(m_steps[index].size());
        return counts;
    }

    /// A call is worth suggesting if it would add half as many steps again as the known markers give.
    void addSuggestions(const std::vector<int>& markedSteps)
    {
        for (int source = 0; source < int(m_linked.size()); ++source) {
            const std::span ofSource = std::ranges::equal_range(files(), source, {}, &File::source);
            std::vector<MarkerSuggestion>& suggestions = m_linked[source].suggestions;
            suggestions = suggestMarkers(ofSource, m_markers[source], markedSteps[source] / 2);
            if (m_loggingSteps.contains(source))
                std::erase_if(suggestions, [](const MarkerSuggestion& call) { return isLogLine(call.name); });
        }
    }

    /// Fallback uses are kept only where the library seems to be missing, as each language defines that.
    /// What several files call on a fixture's value is kept too, since the team's library hands it out.
    void dropFallbacks()
    {
        std::map<SuiteKey, int> balance;
        QHash<QString, QSet<const File*>> usersThroughFixtures;
        for (const std::vector<TracedStep>& steps : m_steps) {
            for (const TracedStep& step : steps) {
                balance[suiteOf(*step.scope.file)] += usesLibrary(step) ? 1 : step.uses.empty() ? 0 : -1;
                for (const Use& use : step.uses) {
                    if (use.comesFromFixture && use.isDirect)
                        usersThroughFixtures[use.name].insert(step.scope.file);
                }
            }
        }
        const auto isDropped = [&](const Use& use) {
            return use.isFallback && !(use.comesFromFixture && usersThroughFixtures.value(use.name).size() > 1);
        };
        for (std::size_t index = 0; index < files().size(); ++index) {
            const File& file = files()[index];
            const Fallbacks rule = file.language().library.fallbacks;
            const bool lacksLibrary = std::ranges::none_of(m_steps[index], usesLibrary) &&
                                      (balance[suiteOf(file)] < 0 || rule == Fallbacks::IfFileLacksLibrary);
            if (lacksLibrary || rule == Fallbacks::Always)
                continue;
            for (TracedStep& step : m_steps[index])
                std::erase_if(step.uses, isDropped);
        }
    }

    const std::vector<CodeSource>& m_sources;
    const Progress& m_progress;
    /// For each source.
    std::vector<Markers> m_markers;
    Program m_program;
    /// For each file.
    std::vector<std::vector<TracedStep>> m_steps;
    std::map<SuiteKey, Suite> m_suites;
    /// The sources that have been told that log lines were read as steps.
    std::set<int> m_loggingSteps;

    std::vector<LinkedCode> m_linked;
};

} // namespace

std::vector<LinkedCode> linkCode(const std::vector<CodeSource>& sources, const Progress& progress)
{
    progress.report(Tr::tr("Linking tests to functions"));
    return Linker(sources, progress).link();
}

} // namespace tl

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/code/expression.h"
#include "core/code/link/library.h"
#include "core/code/link/vocabulary.h"

#include <QDir>
#include <QSet>

namespace tl {
namespace {

using namespace code;

/// Longer code is no example that anybody would read.
constexpr qsizetype mostCallsShown = 12;

std::vector<File> loadFiles(const std::vector<CodeSource>& sources, const std::vector<Markers>& markers,
                            const Progress& progress)
{
    std::vector<File> files;
    std::vector<const QByteArray*> summaries;
    for (int source = 0; source < int(sources.size()); ++source) {
        for (const CodeFile& file : sources[source].files) {
            files.push_back({source, file.path, QDir::cleanPath(sources[source].folder + u'/' + file.path), {}});
            summaries.push_back(&file.summary);
        }
    }
    parallelFor(files.size(), [&](std::size_t index) {
        progress.check();
        File& file = files[index];
        try {
            file.summary = decode(*summaries[index]);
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
        : m_progress(progress), m_markers(markersOf(sources)), m_program(loadFiles(sources, m_markers, progress)),
          m_steps(files().size()), m_linked(sources.size())
    {
    }

    std::vector<LinkedCode> link()
    {
        findSteps();
        dropFallbacks();
        m_progress.check();
        m_names = nameLibrary(m_program, m_steps);
        addFunctions();
        for (const std::vector<TracedStep>& steps : m_steps) {
            for (const TracedStep& step : steps)
                addStep(step);
        }
        return std::move(m_linked);
    }

private:
    using SuiteKey = std::pair<int, Language>;

    static std::vector<Markers> markersOf(const std::vector<CodeSource>& sources)
    {
        std::vector<Markers> markers;
        markers.reserve(sources.size());
        for (const CodeSource& source : sources)
            markers.emplace_back(source.stepMarkers, source.excludes);
        return markers;
    }

    static SuiteKey suiteOf(const File& file) { return {file.source, file.language()}; }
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
        addSuggestions();

        const Phrases phrases(m_program);
        parallelFor(files().size(), [&](std::size_t index) {
            m_progress.check();
            traceFile(index, std::move(logged[index]), phrases);
        });
    }

    void traceFile(std::size_t index, std::vector<TracedStep> logged, const Phrases& phrases)
    {
        const File& file = files()[index];
        std::vector<TracedStep>& steps = m_steps[index];
        Tracer tracer(m_program, phrases, m_markers[file.source]);
        for (TracedStep& step : steps)
            step.uses = tracer.trace(step.passage, step.scope);
        // A log line above no call of the library only reports.
        for (TracedStep& step : logged) {
            step.uses = tracer.trace(step.passage, step.scope);
            if (!step.uses.empty())
                steps.push_back(std::move(step));
        }
        // Robot suites mix Given-When-Then tests with plain ones.
        if (m_suites.at(suiteOf(file)).lacksMarkers() || file.language() == Language::Robot)
            addUnmarkedSteps(steps, file, tracer);
        std::ranges::stable_sort(steps, {}, &TracedStep::scope);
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

    /// A call is worth suggesting if it would add half as many steps again as the known markers give.
    void addSuggestions()
    {
        for (int source = 0; source < int(m_linked.size()); ++source) {
            const std::span ofSource = std::ranges::equal_range(files(), source, {}, &File::source);
            std::size_t marked = 0;
            for (const File& file : ofSource)
                marked += m_steps[&file - files().data()].size();
            std::vector<MarkerSuggestion>& suggestions = m_linked[source].suggestions;
            suggestions = suggestMarkers(ofSource, m_markers[source], int(marked / 2));
            if (m_loggingSteps.contains(source))
                std::erase_if(suggestions, [](const MarkerSuggestion& call) { return isLogLine(call.name); });
        }
    }

    /// Stand-ins stay where the library is missing: in a file that uses none, in a suite that mostly does not.
    /// Ruby snippets are judged each by itself, and Robot always relies on libraries that are installed.
    void dropFallbacks()
    {
        std::map<SuiteKey, int> balance;
        for (const std::vector<TracedStep>& steps : m_steps) {
            for (const TracedStep& step : steps)
                balance[suiteOf(*step.scope.file)] += usesLibrary(step) ? 1 : step.uses.empty() ? 0 : -1;
        }
        for (std::size_t index = 0; index < files().size(); ++index) {
            const File& file = files()[index];
            const bool lacksLibrary = std::ranges::none_of(m_steps[index], usesLibrary) &&
                                      (balance[suiteOf(file)] < 0 || file.language() == Language::Ruby);
            if (lacksLibrary || file.language() == Language::Robot)
                continue;
            for (TracedStep& step : m_steps[index])
                std::erase_if(step.uses, [](const Use& use) { return use.isFallback; });
        }
    }

    bool isExcluded(const QString& name, int source) const { return m_markers[source].excludes(name); }

    void addFunctions()
    {
        Resolver resolver(m_program);
        for (const auto& [symbol, name] : m_names) {
            const int source = symbol.file->source;
            m_named.insert(name);
            if (!isExcluded(name, source) && !m_markers[source].names(name))
                m_linked[source].functions.push_back(describeFunction(symbol, name, resolver));
        }
    }

    void addStep(const TracedStep& traced)
    {
        const File& file = *traced.scope.file;
        Step step{.testCase = caseName(traced.scope),
                  .text = traced.passage.text,
                  .role = traced.passage.role,
                  .location = {file.absolutePath, traced.passage.line}};
        QStringList calls;
        for (const Use& use : traced.uses) {
            const QString& name = use.symbol ? m_names.at(use.symbol) : use.name;
            if (isExcluded(name, file.source) || (use.symbol && isExcluded(name, use.symbol.file->source)))
                continue;
            if (!step.functions.contains(name))
                step.functions.append(name);
            if (calls.size() < mostCallsShown && !calls.contains(use.origin->code))
                calls.append(use.origin->code);
            if (!m_named.contains(name))
                addAbsentFunction(name, file, use.origin->line);
        }
        step.code = calls.join(u'\n');
        m_linked[file.source].steps.push_back(std::move(step));
    }

    void addAbsentFunction(const QString& name, const File& user, int line)
    {
        LinkedCode& linked = m_linked[user.source];
        m_named.insert(name);
        linked.functions.push_back(
            {.name = name, .language = languageName(user.language()), .location = {user.absolutePath, line}});
        if (m_lackingLibrary.insert(user.source).second)
            linked.warnings.emplace_back(Tr::tr("The code of “%1” was not found. Functions like it are known only by "
                                                "name until you import their library.")
                                             .arg(name),
                                         user.absolutePath, line);
    }

    const Progress& m_progress;
    /// For each source.
    std::vector<Markers> m_markers;
    Program m_program;
    /// For each file.
    std::vector<std::vector<TracedStep>> m_steps;
    std::map<SuiteKey, Suite> m_suites;
    std::map<Symbol, QString> m_names;
    QSet<QString> m_named;
    /// The sources that have been warned of these.
    std::set<int> m_loggingSteps;
    std::set<int> m_lackingLibrary;
    std::vector<LinkedCode> m_linked;
};

} // namespace

std::vector<LinkedCode> linkCode(const std::vector<CodeSource>& sources, const Progress& progress)
{
    progress.report(Tr::tr("Linking tests to functions"));
    return Linker(sources, progress).link();
}

} // namespace tl

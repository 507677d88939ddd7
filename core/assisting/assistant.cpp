#include "core/assisting/assistant.h"

#include "core/assisting/code_lines.h"
#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/code/languages/language.h"
#include "core/store/source_store.h"

#include <algorithm>

namespace tl {
namespace {

/// The ranker and the drafter build their indexes when they are first asked.
void warmUp(const Assistant& assistant)
{
    const std::vector<Step>& steps = assistant.recommender().corpus().steps;
    const auto written = std::ranges::find_if(steps, [](const Step& step) { return !step.calls.isEmpty(); });
    if (written == steps.end()) {
        assistant.recommender().recommend({u"test"_s});
    } else if (const QStringList lines = sourceLines(written->location.file); written->location.line < lines.size()) {
        assistant.implement({written->location.file, lines}, written->location.line, written->text, 1);
    }
}

} // namespace

std::vector<Implementation> Assistant::implement(const EditedFile& file, int line, const QString& step, int count) const
{
    // Parsing takes most of the time, and other tests give a step nothing. All lines keep their numbers.
    const code::Language* language = code::formatOfFile(file.path).first;
    const QString text = language && !language->callsByPhrases()
                             ? withoutOtherTests(file.lines, language->calls.comment, line).join(u'\n')
                             : file.text();
    const auto question = std::tuple(file.path, text, line, step, count);
    if (const std::scoped_lock lock(latest->mutex); latest->question == question)
        return latest->ways;
    try {
        const std::vector<Implementation> ways = drafter.implement(file.path, text, line, step, count);
        const std::scoped_lock lock(latest->mutex);
        latest->question = question;
        return latest->ways = ways;
    } catch (const Error&) {
        return {};
    }
}

QString Assistant::shortPath(const QString& path) const
{
    return liesIn(path, place.folder) ? path.mid(place.folder.size() + 1) : path;
}

QString Assistant::placeText(const Location& location) const
{
    return shortPath(location.file) + (location.line > 0 ? u':' + QString::number(location.line) : QString());
}

AssistantPtr makeAssistant(const ProjectPlace& place, const Drafter& drafter, const Progress& progress)
{
    const Corpus& corpus = drafter.recommender().corpus();
    const ProjectFile project = ProjectFile::open(place.project);
    QStringList folders;
    QStringList markers;
    for (const StoredSource& source : loadSources(project)) {
        markers += source.settings.stepMarkers;
        if (source.isFolder())
            folders << source.folder;
    }
    auto assistant = std::make_shared<const Assistant>(
        Assistant{place, folders, markers, drafter, Wordings(corpus), StepDefinitions(project, corpus, progress)});
    progress.check();
    warmUp(*assistant);
    return assistant;
}

QString strongestPathOf(const Recommendation& result)
{
    constexpr qsizetype longestStop = 80;
    QStringList stops;
    for (const PathNode& node : result.paths.empty() ? std::vector<PathNode>() : result.paths.front().nodes)
        stops << shortened(node.name, longestStop);
    return stops.join(u" → "_s);
}

QString shortened(const QString& text, qsizetype length)
{
    const QString line = text.simplified();
    if (line.size() <= length)
        return line;
    return line.first(length - (line[length - 2].isHighSurrogate() ? 2 : 1)) + u'…';
}

} // namespace tl

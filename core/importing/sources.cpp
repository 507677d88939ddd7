#include "core/importing/sources.h"

#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/store/function_references.h"
#include "core/store/run_store.h"

#include <QFileInfo>

namespace tl {

namespace {

SourceSummary summarize(const ProjectFile& project, const RunSummary& run)
{
    RunOrigin origin = loadRunOrigin(project, run.id);
    const QString path = origin.request.paths.value(0, origin.sourceRoot);
    return {.source = {.path = path, .readAt = run.imported},
            .run = run.id,
            .name = run.name,
            .kinds = {SourceKind::Coverage},
            .counts = {.files = static_cast<int>(origin.files.size())},
            .description =
                Tr::tr("%1 (%2 failing), %3")
                    .arg(counted(run.tests, Tr::tr("%1 test"), Tr::tr("%1 tests")), QLocale().toString(run.failing),
                         counted(run.lines, Tr::tr("%1 line"), Tr::tr("%1 lines"))),
            .warnings = std::move(origin.warnings),
            .isMissing = !path.isEmpty() && !QFileInfo::exists(path)};
}

void countLanguages(SourceSummary& summary, const ProjectFile& project)
{
    for (const auto& [file, wasRead] : loadCodeAndPassedFiles(project, summary.source.id)) {
        const FileLanguage language = languageOfFile(file);
        if (language.name.isEmpty() || language.isRead != wasRead)
            continue;
        std::vector<LanguageCount>& counts = wasRead ? summary.languages : summary.unreadLanguages;
        if (const auto found = std::ranges::find(counts, language.name, &LanguageCount::language);
            found != counts.end())
            ++found->files;
        else
            counts.push_back({language.name, 1, file});
    }
    for (auto* counts : {&summary.languages, &summary.unreadLanguages})
        std::ranges::stable_sort(*counts, std::greater(), &LanguageCount::files);
}

} // namespace

std::vector<SourceSummary> listSources(const ProjectFile& project)
{
    std::vector<SourceSummary> summaries;
    project.read([&] {
        for (const StoredSource& source : loadSources(project))
            summaries.push_back(summarizeSource(project, source));
        for (const RunSummary& run : listRuns(project))
            summaries.push_back(summarize(project, run));
    });
    return summaries;
}

SourceSummary summarizeSource(const ProjectFile& project, const StoredSource& source)
{
    const bool isRecorded = source.path.isEmpty();
    SourceSummary summary{.source = source,
                          .name = isRecorded ? Tr::tr("Recorded steps") : QFileInfo(source.path).fileName(),
                          .kinds = loadKinds(project, source.id),
                          .counts = countContent(project, source.id),
                          .warnings = loadWarnings(project, source.id),
                          .isMissing = !isRecorded && !QFileInfo::exists(source.path)};
    if (isRecorded)
        std::ranges::copy(findLostFunctions(project), std::back_inserter(summary.warnings));
    std::erase_if(summary.kinds, isRunKind);
    countLanguages(summary, project);
    summary.description = describeCounts(summary.counts);
    if (summary.description.isEmpty()) {
        summary.description = Tr::tr("nothing");
        if (summary.warnings.empty() && !isRecorded)
            summary.warnings.emplace_back(Tr::tr("No documents, functions or steps were found here."), source.path);
    }
    return summary;
}

SourceSummary summarizeRunAsSource(const ProjectFile& project, qint64 run)
{
    const std::vector<RunSummary> runs = listRuns(project);
    return summarize(project, *std::ranges::find(runs, run, &RunSummary::id));
}

QString describeCounts(const SourceCounts& counts)
{
    QStringList parts;
    const auto add = [&](int count, const QString& one, const QString& many) {
        if (count > 0)
            parts.append(counted(count, one, many));
    };
    add(counts.documents, Tr::tr("%1 document"), Tr::tr("%1 documents"));
    add(counts.functions, Tr::tr("%1 function"), Tr::tr("%1 functions"));
    add(counts.steps, Tr::tr("%1 step"), Tr::tr("%1 steps"));
    add(counts.terms, Tr::tr("%1 glossary entry"), Tr::tr("%1 glossary entries"));
    return parts.join(Tr::tr(", "));
}

QString describeLanguages(const std::vector<LanguageCount>& languages)
{
    QStringList parts;
    for (const LanguageCount& count : languages)
        parts.append(
            Tr::tr("%1 (%2)").arg(count.language, counted(count.files, Tr::tr("%1 file"), Tr::tr("%1 files"))));
    return parts.join(Tr::tr(", "));
}

QString describeUnreadCode(const SourceSummary& summary)
{
    if (summary.unreadLanguages.empty())
        return {};
    return Tr::tr("Code in these languages was not read: %1, such as %2. Testloom reads Python, Java, TypeScript, "
                  "JavaScript, Go, Ruby, Robot Framework and Gherkin.")
        .arg(describeLanguages(summary.unreadLanguages), summary.unreadLanguages.front().example);
}

QString kindTitles(const SourceSummary& summary)
{
    QStringList titles;
    std::ranges::transform(summary.kinds, std::back_inserter(titles), sourceKindTitle);
    return titles.join(Tr::tr(", "));
}

} // namespace tl

#include "command.h"
#include "core/base/json_lines.h"
#include "core/importing/import.h"
#include "terminal.h"

namespace tl::cli {

namespace {

constexpr std::size_t mostPrintedWarnings = 100;

void addOptions(Arguments& arguments)
{
    arguments.addOption(u"as"_s, Tr::tr("KIND"),
                        Tr::tr("Read the paths as one of: %1.").arg(sourceKindNames().mid(1).join(", ")));
    arguments.addTableOptions();
    arguments.addOption(u"step-marker"_s, Tr::tr("NAME"), Tr::tr("A call that begins a step. May be repeated."));
    arguments.addOption(u"exclude"_s, Tr::tr("GLOB"), Tr::tr("Paths or functions to leave out. May be repeated."));
    arguments.addFlag(u"reset"_s, Tr::tr("Forget the options that were saved with these paths."));
}

SourceSettings settingsOf(const Arguments& arguments)
{
    SourceSettings settings = arguments.tableSettings();
    settings.stepMarkers = arguments.values(u"step-marker"_s);
    settings.excludes = arguments.values(u"exclude"_s);
    if (arguments.isSet(u"as"_s))
        settings.kind = static_cast<SourceKind>(arguments.choice(u"as"_s, sourceKindNames().mid(1)) + 1);
    return settings;
}

QJsonObject languageJson(const LanguageCount& count)
{
    return {{"language", count.language}, {"files", count.files}, {"example", count.example}};
}

QJsonObject asJson(const SourceSummary& summary)
{
    return {{"path", summary.source.path},
            {"name", summary.name},
            {"kinds", jsonArrayOf(summary.kinds, sourceKindName)},
            {"files", summary.counts.files},
            {"documents", summary.counts.documents},
            {"functions", summary.counts.functions},
            {"steps", summary.counts.steps},
            {"terms", summary.counts.terms},
            {"languages", jsonArrayOf(summary.languages, languageJson)},
            {"unreadLanguages", jsonArrayOf(summary.unreadLanguages, languageJson)},
            {"settings", settingsAsJson(summary.source.settings)},
            {"suggestedMarkers", summary.source.suggestions}};
}

QJsonObject asJson(const ImportReport& report)
{
    QJsonArray sources;
    for (const SourceSummary& summary : report.sources)
        sources.append(asJson(summary));
    QJsonArray warnings;
    for (const Error& warning : report.warnings)
        warnings.append(
            QJsonObject{{"file", warning.file()}, {"line", warning.line()}, {"message", warning.message()}});
    return {{"sources", sources}, {"changedFiles", report.changedFiles}, {"warnings", warnings}};
}

void printSuggestions(const SourceSummary& summary)
{
    for (const auto& suggestion : summary.source.suggestions) {
        const QJsonObject marker = suggestion.toObject();
        printNote(
            Tr::tr("%1 may mark steps, as in “%2” (uses: %3). To read it so, add --step-marker %1")
                .arg(marker["name"].toString(), marker["example"].toString(), QString::number(marker["uses"].toInt())));
    }
}

void printReport(const ImportReport& report, bool wantsJson)
{
    Warnings warnings = report.warnings;
    if (warnings.size() > mostPrintedWarnings) {
        warnings.erase(warnings.begin() + mostPrintedWarnings, warnings.end());
        warnings.emplace_back(Tr::tr("There are %1 warnings in all. --json lists them.").arg(report.warnings.size()));
    }
    printWarnings(warnings);
    std::vector<QStringList> rows;
    for (const SourceSummary& summary : report.sources) {
        printSuggestions(summary);
        if (const QString unread = describeUnreadCode(summary); !unread.isEmpty())
            printNote(unread);
        rows.push_back({summary.name, kindTitles(summary), QString::number(summary.counts.files), summary.description,
                        describeLanguages(summary.languages)});
    }
    if (wantsJson)
        printJson(asJson(report));
    else
        printTable({Tr::tr("Source"), Tr::tr("Kind"), Tr::tr("Files"), Tr::tr("Content"), Tr::tr("Code")}, rows);
}

void runImport(Arguments& arguments)
{
    addOptions(arguments);
    const QStringList words = arguments.parse(Tr::tr("PROJECT PATH…"), 2);
    const ImportRequest request{words.mid(1), settingsOf(arguments), !arguments.isSet(u"reset"_s)};
    printReport(importSources(words.first(), request, terminalProgress()), arguments.wantsJson());
}

const Registration importCommand(
    {10, "import", QT_TRANSLATE_NOOP("Tr", "Read test code, documents, tables and coverage into a project."),
     runImport});

} // namespace

} // namespace tl::cli

#include "command.h"
#include "core/base/json_lines.h"
#include "core/corpus/cases.h"
#include "core/draft/drafter.h"
#include "open_project.h"
#include "terminal.h"

#include <QDir>

namespace tl::cli {
namespace {

std::vector<CaseToDraft> casesToDraft(const QString& path, const Arguments& arguments)
{
    Warnings warnings;
    std::vector<CaseToDraft> cases;
    for (const ManualCase& manual : readCases(path, arguments.tableSettings(), warnings, terminalProgress())) {
        CaseToDraft& next = cases.emplace_back(CaseToDraft{manual.title, {}});
        for (const Step& step : manual.steps)
            next.steps.push_back(
                {step.text, step.role, step.functions.isEmpty() ? std::nullopt : std::optional(step.functions)});
    }
    printWarnings(warnings);
    std::erase_if(cases, [](const CaseToDraft& each) { return each.steps.empty(); });
    if (cases.empty())
        throw Error(Tr::tr("There is no case to draft."), path);
    return cases;
}

QJsonObject draftedStepJson(const DraftedStep& step)
{
    return {{"step", step.text},
            {"functions", QJsonArray::fromStringList(step.functions)},
            {"confidence", nameOf(step.confidence)},
            {"open", QJsonArray::fromStringList(step.openParameters())},
            {"settled", step.isSettled()},
            {"doubt", step.doubt},
            {"line", step.line}};
}

void runDraft(Arguments& arguments)
{
    arguments.addOption(u"output"_s, Tr::tr("PATH"),
                        Tr::tr("A new file inside the suite, or a folder that gets one file a case."));
    arguments.addTableOptions();
    const QStringList words = arguments.parse(Tr::tr("PROJECT CASES"), 2, 2);
    const QString output = arguments.value(u"output"_s);
    if (output.isEmpty())
        throw UsageError{Tr::tr("Say where the tests go, with --output.")};
    const std::vector<CaseToDraft> cases = casesToDraft(words[1], arguments);
    OpenProject project(words[0]);
    const SnapshotPtr snapshot = project.snapshot();
    const Progress progress = terminalProgress();
    const Drafter drafter(snapshot->learnedRecommender(progress));

    QJsonArray written;
    std::vector<QStringList> rows;
    const std::size_t together = namesFile(output) ? cases.size() : 1;
    for (std::size_t first = 0; first < cases.size(); first += together) {
        progress.report(Tr::tr("Drafting"), qint64(first), std::ssize(cases));
        const Draft draft = drafter.draft(std::span(cases).subspan(first, together), output, progress);
        saveDraft(draft);
        for (const DraftedCase& drafted : draft.cases) {
            written.append(QJsonObject{{"title", drafted.title},
                                       {"file", draft.path},
                                       {"steps", jsonArrayOf(drafted.steps, draftedStepJson)}});
            const qsizetype open =
                std::ssize(drafted.steps) - std::ranges::count_if(drafted.steps, &DraftedStep::isSettled);
            rows.push_back({drafted.title, QString::number(drafted.steps.size()), QString::number(open),
                            QDir().relativeFilePath(draft.path)});
        }
    }
    if (arguments.wantsJson())
        printJson(QJsonObject{{"cases", written}});
    else
        printTable({Tr::tr("Case"), Tr::tr("Steps"), Tr::tr("Open"), Tr::tr("File")}, rows);
}

const Registration draftCommand(
    {65, "draft", QT_TRANSLATE_NOOP("Tr", "Write test files for manual cases, in the suite’s own style."), runDraft});

} // namespace
} // namespace tl::cli

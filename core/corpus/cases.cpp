#include "core/corpus/cases.h"

#include "core/base/input.h"
#include "core/base/tr.h"
#include "core/corpus/cases/step_list.h"
#include "core/corpus/records/json_records.h"
#include "core/corpus/records/tables.h"
#include "core/corpus/tidy.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tl {

namespace {

std::vector<Step> stepsOfLines(const QString& path, const QString& encoding, const QString& title)
{
    // By itself, a line does not show that "2:" is its number.
    static const QRegularExpression number(uR"(^\s*\d+[:：](?!\d))"_s);
    std::vector<Step> steps;
    for (int line = 0; const QString& text : readText(path, encoding).split(u'\n')) {
        ++line;
        for (const ListItem& item : splitStepList(QString(text).remove(number), LineBreaks::Wrap)) {
            if (!item.text.isEmpty())
                steps.push_back({.testCase = title,
                                 .text = item.text.simplified(),
                                 .role = item.isExpected ? StepRole::Check : StepRole::Unknown,
                                 .location = {path, line}});
        }
    }
    return steps;
}

/// A CSV file may be a bare list of steps too, with no header.
bool holdsRecords(const CorpusFile& file)
{
    if (isJsonRecords(file) || !isTableFile(file))
        return isJsonRecords(file);
    const Table start = file.hasSuffix({"csv", "tsv"}) ? peekCsv(file.text.toUtf8(), file.path) : Table();
    return start.rows.empty() || start.rows[likelyHeaderRow(start)].cells.size() > 1 ||
           mapTable(start, file.settings).isComplete;
}

/// A table that names no case, and has one step in each row, is one case.
bool isOneCase(const std::vector<ManualCase>& cases, const CorpusFile& file)
{
    const auto isAction = [](const Step& step) { return step.role != StepRole::Check; };
    return std::ranges::all_of(cases, [&](const ManualCase& manual) {
        return manual.steps.front().testCase.startsWith(file.name + u"::"_s) &&
               (cases.size() == 1 || std::ranges::count_if(manual.steps, isAction) <= 1);
    });
}

} // namespace

std::vector<ManualCase> readCases(const QString& path, const SourceSettings& settings, Warnings& warnings,
                                  const Progress& progress)
{
    const QFileInfo info(path);
    const QString title = info.completeBaseName();
    // A pipe can be read only once.
    CorpusFile file = info.isFile() ? CorpusFile::peek(path, info.fileName(), settings, true, progress) : CorpusFile();
    if (!info.isFile() || !holdsRecords(file))
        return casesOf(stepsOfLines(path, settings.encoding, title));

    file.settings.kind = SourceKind::History;
    FileContent content = readCorpusFile(file);
    std::ranges::move(content.warnings, std::back_inserter(warnings));
    std::vector<Step>& steps = content.corpus.steps;
    groupByCase(steps);
    std::vector<ManualCase> cases = casesOf(steps);
    if (cases.empty() || !isOneCase(cases, file))
        return cases;
    for (Step& step : steps)
        step.testCase = title;
    return casesOf(steps);
}

std::vector<ManualCase> casesOf(std::span<const Step> steps)
{
    std::vector<ManualCase> cases;
    for (const Step& step : steps) {
        if (cases.empty() || cases.back().steps.back().testCase != step.testCase)
            cases.push_back({caseTitle(step.testCase), {}});
        cases.back().steps.push_back(step);
    }
    return cases;
}

QString caseTitle(const QString& testCase)
{
    static const QRegularExpression added(uR"(^\S+\.\w+::(?!\d+$)|( ‹[^‹›]*›)+$)"_s);
    return QString(testCase).remove(added);
}

} // namespace tl

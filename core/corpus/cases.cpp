#include "core/corpus/cases.h"

#include "core/base/input.h"
#include "core/corpus/records/json_records.h"
#include "core/corpus/records/tables.h"
#include "core/corpus/tidy.h"

#include <QFileInfo>

namespace tl {

std::vector<ManualCase> readCases(const QString& path, const SourceSettings& settings, Warnings& warnings,
                                  const Progress& progress)
{
    CorpusFile file = CorpusFile::peek(path, QFileInfo(path).fileName(), settings, true, progress);
    std::vector<Step> steps;
    if (isJsonRecords(file) || isTableFile(file)) {
        file.settings.kind = SourceKind::History;
        FileContent content = readCorpusFile(file);
        std::ranges::move(content.warnings, std::back_inserter(warnings));
        steps = std::move(content.corpus.steps);
        groupByCase(steps);
    } else {
        for (int line = 0; const QString& text : readText(path, settings.encoding).split(u'\n')) {
            if (++line; !text.trimmed().isEmpty())
                steps.push_back({.testCase = QFileInfo(path).completeBaseName(),
                                 .text = text.simplified(),
                                 .location = {path, line}});
        }
    }
    std::vector<ManualCase> cases;
    for (Step& step : steps) {
        if (cases.empty() || cases.back().steps.back().testCase != step.testCase)
            cases.push_back({caseTitle(step.testCase), {}});
        cases.back().steps.push_back(std::move(step));
    }
    return cases;
}

QString caseTitle(const QString& testCase)
{
    return testCase;
}

} // namespace tl

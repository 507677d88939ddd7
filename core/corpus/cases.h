#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/corpus/corpus.h"
#include "core/corpus/source_settings.h"

#include <span>

namespace tl {

/// A test case as a person wrote it. An expected result is a Check step right after its step.
struct ManualCase {
    QString title;
    std::vector<Step> steps;
};

/// The cases of any file that an import reads as cases. Any other text file is one case, with a step on each line and
/// the file's name as its title. Throws Error.
std::vector<ManualCase> readCases(const QString& path, const SourceSettings& settings, Warnings& warnings,
                                  const Progress& progress = {});

/// Steps in which each case's stand together, as their cases.
std::vector<ManualCase> casesOf(std::span<const Step> steps);

/// The title to show for a manual case's Step::testCase.
QString caseTitle(const QString& testCase);

} // namespace tl

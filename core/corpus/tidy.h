#pragma once

#include "core/corpus/corpus.h"

/// What makes a corpus of many files' content: one function for each name, and each case's steps together.
namespace tl {

/// "action", "check", or empty.
QString roleName(StepRole role);
StepRole roleNamed(const QString& name);

/// Joins functions of one name, in the place of the first. What a later one says wins; what it leaves out stays.
void mergeFunctions(std::vector<Function>& functions);

/// Adds a function for each name that only steps use.
void addUndeclaredFunctions(Corpus& corpus);

/// "Delete ‹C13›": the name of a case whose title is taken. caseTitle() gives the title back.
QString distinctCaseName(const QString& title, const QString& mark);

/// Moves each step up to the earlier ones of its case. The cases of a file that names no function are manual ones,
/// and are never joined to their namesakes in other files.
void groupByCase(std::vector<Step>& steps);

} // namespace tl

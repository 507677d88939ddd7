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

/// Moves each step up to the earlier ones of its case.
void groupByCase(std::vector<Step>& steps);

} // namespace tl

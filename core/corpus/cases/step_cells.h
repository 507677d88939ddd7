#pragma once

#include "core/corpus/cases/step_list.h"
#include "core/corpus/corpus_file.h"

namespace tl {

/// A cell of steps, and the cell of their expected results. Either may be empty.
struct StepCells {
    QString actions = {};
    QString expected = {};
};

/// The steps of the two cells as plain text, each followed by its expected results. None is empty.
std::vector<ListItem> stepsOfCells(const StepCells& cells, LineBreaks breaks, const CorpusFile& file, int line,
                                   Warnings& warnings);

} // namespace tl

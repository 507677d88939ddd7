#pragma once

#include "core/corpus/corpus_file.h"

namespace tl {

/// A cell's text without the HTML or Markdown of a rich-text editor. Each item of an HTML list begins a line with its
/// number or a bullet. What only looks like a tag, such as <user name>, stays.
QString plainCellText(const QString& cell, const CorpusFile& file);

/// One step of a cell that holds its steps as data. Both texts may still have markup.
struct StoredStep {
    QString action = {};
    QString expected = {};
    /// If not empty, the step only refers to the shared steps with this ID.
    QString sharedSteps = {};
};

/// The steps of a cell of <steps> XML or of a JSON list; nothing for any other cell.
std::optional<std::vector<StoredStep>> storedStepsOf(const QString& cell);

} // namespace tl

#pragma once

#include "core/code/link/history.h"

namespace tl::code {

/// The last stage of linking. It names the functions, and adds them and the traced steps to each source's `linked`
/// code. `steps` holds the steps of each of the program's files, and `markers` those of each source.
void addSections(std::vector<LinkedCode>& linked, const std::vector<CodeSource>& sources, const Program& program,
                 const std::vector<std::vector<TracedStep>>& steps, std::span<const Markers> markers,
                 const Progress& progress);

} // namespace tl::code

#pragma once

#include "core/importing/sources.h"
#include "ui/widgets/detail_text.h"

namespace tl {

/// What the links in a source's details do.
struct SourceLinks {
    DetailText::Action editSettings;
    std::function<void(const QString& marker)> useMarker;
    DetailText::Action showRun;
};

/// Where a source lies, what it gave, how it is read, and the step markers that it may have.
DetailText describeSource(const SourceSummary& summary, const SourceLinks& links);

} // namespace tl

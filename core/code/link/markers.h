#pragma once

#include "core/code/code.h"
#include "core/code/link/program.h"

namespace tl::code {

/// Tells which calls begin a step.
class Markers {
public:
    /// `own` are the user's, beside the common ones.
    explicit Markers(const QStringList& own);

    /// The role of the step that an event begins; nothing if it begins none.
    std::optional<StepRole> roleOf(const Event& event, const File& file) const;
    /// Whether calling a function of this name with a text would begin a step.
    bool names(QStringView expression) const;

private:
    QStringList m_own;
};

/// The calls in these files' tests that most often take a sentence, and are no markers yet.
std::vector<MarkerSuggestion> suggestMarkers(std::span<const File> files, const Markers& markers, int fewestUses);

} // namespace tl::code

#pragma once

#include "core/code/code.h"
#include "core/code/link/program.h"

#include <QRegularExpression>

namespace tl::code {

/// Tells which calls begin a step.
class Markers {
public:
    /// `own` are the user's, beside the common ones. A call that matches one of the `excludes` begins no step.
    Markers(const QStringList& own, const QStringList& excludes);

    /// The role of the step that an event begins; nothing if it begins none.
    std::optional<StepRole> roleOf(const Event& event, const File& file) const;
    /// Whether calling a function of this name with a text would begin a step.
    bool names(QStringView expression) const;
    /// Whether an event logs a text that reads as a step.
    bool isLoggedStep(const Event& event, const File& file) const;
    /// Whether the user has left out the function of this qualified name.
    bool excludes(const QString& name) const;

private:
    QStringList m_own;
    std::vector<QRegularExpression> m_excludes;
};

/// Whether a function only logs or gives the verdict, as its name or its body shows. Such a function is never offered.
bool onlyReports(Symbol function, const Markers& markers);

/// "log.info" for "self.log.info".
QString markerName(QStringView target);

/// The calls in these files' tests that most often take a sentence, and are no markers yet.
std::vector<MarkerSuggestion> suggestMarkers(std::span<const File> files, const Markers& markers, int fewestUses);

} // namespace tl::code

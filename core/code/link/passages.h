#pragma once

#include "core/code/link/markers.h"

#include <functional>

/// Cuts a body into steps.
namespace tl::code {

/// A step's words, with the calls and mentions that stand under them.
struct Passage {
    QString text;
    StepRole role = StepRole::Unknown;
    int line = 0;
    std::vector<const Event*> events = {};
    /// The event that begins it; null for a whole test.
    const Event* marker = nullptr;
};

/// Whether a comment is a step even above no call, as one above `assert order.total == 5` may be.
bool needsNoCall(const Passage& passage);

/// A marker's passage lasts until the next marker or the end of its block. Markers back to back share one.
std::vector<Passage> markedPassages(const Scope& scope, const File& file, const Markers& markers);

/// Likewise, with log lines for markers. Of those that stand back to back, the last counts.
std::vector<Passage> loggedPassages(const Scope& scope, const File& file, const Markers& markers);

/// Likewise, with comments for markers. `isLoggedStep` may accept some calls as markers too.
std::vector<Passage> commentedPassages(const Scope& scope, const std::function<bool(const Event&)>& isLoggedStep);

/// The steps that a body's documentation lists, with no events yet.
std::vector<Passage> listedPassages(const Scope& scope);

/// The whole test but its set-ups, under its name and its description.
Passage wholePassage(const Scope& test);

} // namespace tl::code

#pragma once

#include "core/draft/phrase_drafts.h"

namespace tl::drafting {

/// A step of a feature, in words that one of the suite's definitions matches.
struct FeatureWording {
    /// The past step that it is modelled on; null if no feature uses its definition yet.
    const Step* model = nullptr;
    QStringList functions = {};
    /// "given", "when" or "then"; empty if unknown.
    QString keyword = {};
    Rephrasing phrase = {};
    /// Why it may not mean what the step says; empty if it surely does.
    QString doubt = {};
};

/// The wording that is most like a step; nothing if none is like it. `previous` are the functions of the step before.
std::optional<FeatureWording> wordingFor(const StepPlan& plan, const QStringList& previous, const QString& dialect,
                                         const History& history);

} // namespace tl::drafting

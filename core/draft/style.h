#pragma once

#include "core/draft/model_code.h"
#include "core/draft/phrase_drafts.h"

namespace tl::drafting {

/// The test file that a draft is to resemble, and where the draft goes.
struct Style {
    const code::Language* language = nullptr;
    /// Empty if the suite has no test in the language.
    QString file = {};
    /// For a language with a TestSyntax: a step of that file's plainest test.
    std::optional<ModelCode> model = {};
    QString path = {};
};

/// Tests in the folder of `place` come first, then those with the most similar steps. `place` is as Drafter::draft()
/// takes it.
Style chooseStyle(std::span<const CasePlan> cases, const QString& place, const History& history, TestFiles& files);

} // namespace tl::drafting

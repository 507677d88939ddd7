#pragma once

#include "core/draft/test_body.h"

namespace tl::drafting {

/// One of the suite's assertions, with room for another call and another expected value.
struct AssertionForm {
    ModelCode code;
    const code::Statement* statement;
    code::Span call;
    /// Empty if it asserts only that the call's result is true, or false.
    code::Span expected = {};
    /// The texts that explain a failure.
    std::vector<code::Span> messages = {};

    /// Nothing if it names something that the draft cannot have.
    std::optional<QString> written(const QString& newCall, const QString& newExpected, const QString& step,
                                   FileFrame& frame) const;
};

/// How the suite asserts on the result of a function, or else on that of one like it, in the sense of a step.
std::optional<AssertionForm> assertionFor(int function, const QString& step, const code::Language& language,
                                          const History& history, TestFiles& files);

} // namespace tl::drafting

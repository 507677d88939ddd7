#pragma once

#include "core/draft/test_body.h"

namespace tl::drafting {

/// Whether a statement is a block that expects its code to fail, such as `with pytest.raises(…)` or `assertThrows`.
bool expectsFailure(const code::Statement& statement, const code::TestFile& file);

/// Puts the last statement of one of a test's steps into the block by which the suite expects a refusal. `plan` is the
/// step that says so, which is the test's last. False if the suite shows no such block.
bool expectRefusal(TestBody& body, std::size_t step, const StepPlan& plan, DraftedStep& drafted, History& history,
                   TestFiles& files);

/// Whether the action before a test's last step would end the test if it were refused, as the suite's refusals show.
bool refusesByExceptions(const TestBody& body, const History& history, TestFiles& files);

} // namespace tl::drafting

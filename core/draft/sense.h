#pragma once

#include "core/draft/test_body.h"

/// An assertion that is taken from a model must say "not" or "less than" just where the new step does.
namespace tl::drafting {

/// Turns the assertion that ends a test round, if only one of its step and the model is negative. Returns whether it
/// did.
bool suitNegation(TestBody& body, const Model& model, TestFiles& files);

/// Gives that assertion the step's comparison. Returns false if it needs another one and cannot get it.
bool suitComparison(StepCode& step, const Model& model);

} // namespace tl::drafting

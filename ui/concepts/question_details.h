#pragma once

#include "ui/concepts/review_watch.h"
#include "ui/widgets/detail_text.h"

namespace tl {

/// The evidence for a question: why it is asked, the steps that it bears on, and what it would lead them to.
DetailText questionDetails(Session& session, const ReviewWatch::Findings& findings, const Question& question);

} // namespace tl

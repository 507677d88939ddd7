#pragma once

#include "core/backlog/manual_cases.h"
#include "ui/widgets/detail_view.h"

namespace tl {

class Session;

/// What is open in the selected step, with the keys that settle it, and where its text and its code come from.
class StepNote : public DetailView {
public:
    StepNote();

    void showStep(Session& session, const DraftedStep& drafted, const BacklogCase& manual, int step);
};

} // namespace tl

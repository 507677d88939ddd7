#include "ui/drafts/step_style.h"

#include "core/base/tr.h"
#include "ui/widgets/icons.h"

namespace tl {

theme::Hue hueOf(StepState state)
{
    return state == StepState::Settled ? theme::Hue::Green
           : state == StepState::Open  ? theme::Hue::Orange
                                       : theme::Hue::Red;
}

QIcon iconOf(StepState state)
{
    return icon(state == StepState::Settled ? u"accept"_s
                : state == StepState::Open  ? u"warning"_s
                                            : u"reject"_s,
                hueOf(state));
}

QString titleOf(StepState state)
{
    return state == StepState::Settled ? Tr::tr("Settled")
           : state == StepState::Open  ? Tr::tr("Needs a choice")
                                       : Tr::tr("No function");
}

} // namespace tl

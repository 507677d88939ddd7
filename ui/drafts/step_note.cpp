#include "ui/drafts/step_note.h"

#include "core/base/tr.h"
#include "ui/drafts/step_style.h"
#include "ui/session/places.h"

namespace tl {

StepNote::StepNote() : DetailView("stepNote", Tr::tr("The selected step"))
{
    document()->setDocumentMargin(6);
    setFixedHeight(4 * fontMetrics().lineSpacing() + 26);
}

void StepNote::showStep(Session& session, const DraftedStep& drafted, const BacklogCase& manual, int step)
{
    const StepState state = stateOf(drafted);
    DetailText text;
    text.item().strong(drafted.text.simplified());
    if (step < std::ssize(manual.places))
        addShortPlace(text, session, manual.places[step]);
    text.item().coloured(titleOf(state), hueOf(state));
    if (!drafted.doubt.isEmpty())
        text.muted(u" · "_s).text(drafted.doubt);
    else if (!drafted.isSettled())
        text.muted(u" · "_s).text(Tr::tr("Open values: %1").arg(drafted.openParameters().join(u", "_s)));
    addShortPlace(text, session, drafted.model, u" · "_s + Tr::tr("modelled on") + u' ');
    text.item().muted(state == StepState::Settled ? Tr::tr("Enter picks other functions, and V edits the values.")
                      : state == StepState::NoFunction
                          ? Tr::tr("F finds any function, and Delete says that it needs no code.")
                      : drafted.doubt.isEmpty() ? Tr::tr("Enter edits the open values, and A accepts them as they are.")
                                                : Tr::tr("A accepts the ticked functions, and Enter picks others."));
    setContent(std::move(text));
}

} // namespace tl

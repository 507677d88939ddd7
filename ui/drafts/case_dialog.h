#pragma once

#include "ui/drafts/backlog.h"

namespace tl {

/// Opens a dialog in which a case is typed or pasted, or an `earlier` one is rewritten. On OK, the case is opened.
/// An imported case stays as it is, and gives its text to a new one.
void typeCase(QWidget* parent, Backlog& backlog, const BacklogCase& earlier = {});

} // namespace tl

#pragma once

#include "core/writing/consultation.h"
#include "ui/widgets/detail_text.h"

namespace tl {

class Session;

/// Why a function was recommended: the reason in words, the score's terms, similar past steps and its documentation.
DetailText describeResult(Session& session, const Consultation& consultation, int result);

} // namespace tl

#include "ui/evaluate/evaluate_page.h"

namespace tl {

EvaluatePage::EvaluatePage(Session& session) : Page(session, Screen::Evaluate) {}

void EvaluatePage::refresh(Topics)
{
    showLoading();
}

} // namespace tl

#include "ui/faults/faults_page.h"

namespace tl {

FaultsPage::FaultsPage(Session& session) : Page(session, Screen::Faults) {}

void FaultsPage::refresh(Topics)
{
    showLoading();
}

} // namespace tl

#include "ui/sources/sources_page.h"

namespace tl {

SourcesPage::SourcesPage(Session& session) : Page(session, Screen::Sources) {}

void SourcesPage::refresh(Topics)
{
    showLoading();
}

} // namespace tl

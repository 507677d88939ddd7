#include "ui/concepts/concepts_page.h"

namespace tl {

ConceptsPage::ConceptsPage(Session& session) : Page(session, Screen::Concepts) {}

void ConceptsPage::refresh(Topics)
{
    showLoading();
}

} // namespace tl

#include "ui/graph/graph_page.h"

namespace tl {

GraphPage::GraphPage(Session& session) : Page(session, Screen::Graph) {}

void GraphPage::refresh(Topics)
{
    showLoading();
}

} // namespace tl

#include "ui/recommend/recommend_page.h"

namespace tl {

RecommendPage::RecommendPage(Session& session) : Page(session, Screen::Recommend) {}

void RecommendPage::refresh(Topics)
{
    showLoading();
}

} // namespace tl

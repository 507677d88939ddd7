#pragma once

#include "ui/session/page.h"

namespace tl {

class RecommendPage : public Page {
public:
    explicit RecommendPage(Session& session);

protected:
    void refresh(Topics changed) override;
};

} // namespace tl

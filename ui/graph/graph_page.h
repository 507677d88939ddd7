#pragma once

#include "ui/session/page.h"

namespace tl {

class GraphPage : public Page {
public:
    explicit GraphPage(Session& session);

protected:
    void refresh(Topics changed) override;
};

} // namespace tl

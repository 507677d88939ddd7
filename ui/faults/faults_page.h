#pragma once

#include "ui/session/page.h"

namespace tl {

class FaultsPage : public Page {
public:
    explicit FaultsPage(Session& session);

protected:
    void refresh(Topics changed) override;
};

} // namespace tl

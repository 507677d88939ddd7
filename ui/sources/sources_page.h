#pragma once

#include "ui/session/page.h"

namespace tl {

class SourcesPage : public Page {
public:
    explicit SourcesPage(Session& session);

protected:
    void refresh(Topics changed) override;
};

} // namespace tl

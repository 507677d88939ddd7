#pragma once

#include "ui/session/page.h"

namespace tl {

class ConceptsPage : public Page {
public:
    explicit ConceptsPage(Session& session);

protected:
    void refresh(Topics changed) override;
};

} // namespace tl

#pragma once

#include "ui/session/page.h"

namespace tl {

class EvaluatePage : public Page {
public:
    explicit EvaluatePage(Session& session);

protected:
    void refresh(Topics changed) override;
};

} // namespace tl

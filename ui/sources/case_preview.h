#pragma once

#include "core/corpus/cases.h"

#include <QTableWidget>

namespace tl {

/// Test cases as an import would read them: a row for each step, with its expected results beside it.
class CasePreview : public QTableWidget {
public:
    CasePreview();

    void setCases(const std::vector<ManualCase>& cases);
};

} // namespace tl

#pragma once

#include "core/localize/comparison.h"
#include "ui/widgets/chart_panel.h"

namespace tl {

/// What flipping and trimming each detector's CC tests costs, all at once and one at a time, against the original cost.
class CostChart : public ChartPanel {
public:
    CostChart();

    void setRows(const std::vector<CostRow>& rows);
};

} // namespace tl

#pragma once

#include "ui/faults/charts/snapshot_chart.h"

class QComboBox;

namespace tl {

class Jobs;
class MatrixView;

/// The tests × lines matrix as a picture, under its controls.
class MatrixChart : public SnapshotChart {
    Q_OBJECT

public:
    explicit MatrixChart(Jobs& jobs);

    MatrixView& view() const { return *m_view; }

private:
    void refresh() override;

    MatrixView* m_view;
    QComboBox* m_order;
};

} // namespace tl

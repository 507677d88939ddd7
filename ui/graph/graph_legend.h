#pragma once

#include "core/graph/browse.h"

#include <QWidget>

namespace tl {

/// The key to the shapes and lines. Each entry is a switch that hides its kind.
class GraphLegend : public QWidget {
    Q_OBJECT

public:
    GraphLegend();

signals:
    void filterChanged(const tl::GraphFilter& filter);

private:
    GraphFilter m_filter;
};

} // namespace tl

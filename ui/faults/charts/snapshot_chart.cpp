#include "ui/faults/charts/snapshot_chart.h"

namespace tl {

void SnapshotChart::setLocalization(LocalizationPtr localization)
{
    m_localization = std::move(localization);
    m_isStale = true;
    if (isVisible())
        catchUp();
}

void SnapshotChart::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    catchUp();
}

void SnapshotChart::catchUp()
{
    if (std::exchange(m_isStale, false))
        refresh();
}

} // namespace tl

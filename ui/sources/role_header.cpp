#include "ui/sources/role_header.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QEvent>
#include <QPainter>
#include <QScrollBar>

namespace tl {

namespace {

constexpr int listMargin = 3;

} // namespace

RoleHeader::RoleHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
{
    setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(this, &QHeaderView::sectionResized, this, &RoleHeader::placeLists);
    connect(this, &QHeaderView::sectionMoved, this, &RoleHeader::placeLists);
    connect(this, &QHeaderView::geometriesChanged, this, &RoleHeader::placeLists);
}

void RoleHeader::setLists(const QList<QComboBox*>& lists)
{
    qDeleteAll(std::exchange(m_lists, lists));
    for (QComboBox* list : lists) {
        list->setParent(viewport());
        list->installEventFilter(this);
        list->show();
    }
    placeLists();
}

void RoleHeader::placeLists()
{
    for (int column = 0; column < std::min<qsizetype>(m_lists.size(), count()); ++column) {
        const QRect section(sectionViewportPosition(column), 0, sectionSize(column), heightOfLists());
        m_lists[column]->setGeometry(section.adjusted(listMargin, listMargin, -listMargin, -listMargin));
    }
}

QSize RoleHeader::sectionSizeFromContents(int column) const
{
    const QSize title = QHeaderView::sectionSizeFromContents(column);
    const int listWidth = column < m_lists.size() ? m_lists[column]->sizeHint().width() + 2 * listMargin : 0;
    return {std::max(title.width(), listWidth), title.height() + heightOfLists()};
}

void RoleHeader::paintSection(QPainter* painter, const QRect& rect, int column) const
{
    painter->fillRect(rect, palette().window());
    QHeaderView::paintSection(painter, rect.adjusted(0, heightOfLists(), 0, 0), column);
}

bool RoleHeader::eventFilter(QObject* watched, QEvent* event)
{
    const auto column = static_cast<int>(m_lists.indexOf(watched));
    if (column < 0)
        return QHeaderView::eventFilter(watched, event);
    // The wheel scrolls the table, and must not change a role on its way.
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    const bool isInSight = viewport()->rect().contains(m_lists[column]->geometry());
    if (auto* view = qobject_cast<QAbstractItemView*>(parentWidget());
        view && event->type() == QEvent::FocusIn && !isInSight)
        view->horizontalScrollBar()->setValue(sectionPosition(column));
    return false;
}

int RoleHeader::heightOfLists() const
{
    return m_lists.isEmpty() ? 0 : m_lists.first()->sizeHint().height() + 2 * listMargin;
}

} // namespace tl

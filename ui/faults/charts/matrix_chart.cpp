#include "ui/faults/charts/matrix_chart.h"

#include "ui/faults/charts/matrix_view.h"
#include "ui/faults/fault_controls.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/picture_export.h"

#include <QComboBox>

namespace tl {

MatrixChart::MatrixChart(Jobs& jobs)
    : m_view(new MatrixView(jobs)), m_order(choiceBox("matrixOrder", Tr::tr("Order of the lines"), {}, 16))
{
    // In the order of LineOrder.
    m_order->addItems({Tr::tr("Lines by suspicion"), Tr::tr("Lines by file")});
    connect(m_order, &QComboBox::currentIndexChanged, this, &MatrixChart::refresh);

    const auto button = [this](const QString& name, const QString& icon, const QString& text, Qt::Key key, auto act) {
        return toolButton(scopedAction(this, name, icon, text, key, act));
    };
    const Picture picture{Tr::tr("Coverage matrix"), [this] { return m_view->size(); },
                          [this](QPainter& painter) { m_view->paint(painter); }};
    auto* controls = new QWidget;
    rowOf({m_order, nullptr,
           button(u"matrixZoomIn"_s, u"zoom-in"_s, Tr::tr("Zoom in"), Qt::Key_Plus, [this] { m_view->zoom(1); }),
           button(u"matrixZoomOut"_s, u"zoom-out"_s, Tr::tr("Zoom out"), Qt::Key_Minus, [this] { m_view->zoom(-1); }),
           button(u"matrixFit"_s, u"fit"_s, Tr::tr("Show all"), Qt::Key_0, [this] { m_view->fit(); }),
           menuButton(u"export"_s, Tr::tr("Export chart"), pictureMenu(this, picture))},
          controls)
        ->setContentsMargins(0, 4, 0, 0);
    columnOf({controls, m_view}, this)->setStretchFactor(m_view, 1);

    connect(m_view, &MatrixView::cellActivated, this, [this](int test, int line) {
        emit lineActivated(line);
        emit testActivated(test);
    });
}

void MatrixChart::refresh()
{
    if (localization())
        m_view->setMatrix(layOutMatrix(localization(), static_cast<LineOrder>(m_order->currentIndex())));
}

} // namespace tl

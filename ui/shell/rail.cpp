#include "ui/shell/rail.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QPainter>

namespace tl {

namespace {

constexpr int iconSide = 22;
constexpr int padding = 9;

class RailButton : public QToolButton {
public:
    explicit RailButton(QAction* action)
    {
        setDefaultAction(action);
        setAccessibleName(action->iconText());
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        setAttribute(Qt::WA_Hover);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.9);
        setFont(small);
    }

    QSize sizeHint() const override
    {
        return fontMetrics().size(Qt::TextShowMnemonic, text()) + QSize(2 * padding - 4, iconSide + 2 * padding + 3);
    }

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = palette().color(QPalette::Link);
        const double strength = isChecked() ? 0.16 : underMouse() ? 0.07 : 0;
        painter.setPen(hasFocus() ? QPen(accent) : Qt::NoPen);
        painter.setBrush(theme::mix(palette().color(QPalette::Base), accent, strength));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        if (isChecked())
            painter.fillRect(0, padding + 4, 3, height() - 2 * padding - 8, accent);
        icon().paint(&painter, (width() - iconSide) / 2, padding, iconSide, iconSide);
        painter.setPen(isChecked() ? palette().color(QPalette::Text) : theme::mutedText());
        painter.drawText(rect().adjusted(0, 0, 0, -padding), Qt::AlignHCenter | Qt::AlignBottom,
                         defaultAction()->iconText());
    }
};

} // namespace

Rail::Rail(const QList<QAction*>& screens, QAction* back, QAction* forward)
{
    QVBoxLayout* column = columnOf({}, this);
    column->setContentsMargins(5, 8, 6, 8);
    column->setSpacing(2);
    for (QAction* screen : screens)
        column->addWidget(new RailButton(screen));
    column->addStretch(1);
    column->addLayout(rowOf({toolButton(back), toolButton(forward)}));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void Rail::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(width() - 1, 0, 1, height(), theme::line());
}

} // namespace tl

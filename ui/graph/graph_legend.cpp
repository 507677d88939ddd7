#include "ui/graph/graph_legend.h"

#include "ui/session/graph_links.h"
#include "ui/session/graph_style.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace tl {

namespace {

constexpr int sampleWidth = 26;
constexpr int padding = 6;

class LegendEntry : public QAbstractButton {
public:
    using DrawSample = std::function<void(QPainter&, const QRectF&)>;

    LegendEntry(const QString& kindName, const QString& label, DrawSample drawSample)
        : m_drawSample(std::move(drawSample))
    {
        setObjectName(kindName + "Legend");
        setText(label);
        setToolTip(Tr::tr("Show or hide: %1").arg(label));
        setCheckable(true);
        setChecked(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

    QSize sizeHint() const override
    {
        return fontMetrics().size(0, text()) + QSize(sampleWidth + 3 * padding, padding + 2);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? palette().color(QPalette::Link) : underMouse() ? theme::line() : Qt::transparent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setOpacity(isChecked() ? 1 : 0.45);
        m_drawSample(painter, {padding, height() / 2.0 - padding, sampleWidth, 2 * padding});
        QFont struck = font();
        struck.setStrikeOut(!isChecked());
        painter.setFont(struck);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(rect().adjusted(sampleWidth + 2 * padding, 0, 0, 0), Qt::AlignVCenter, text());
    }

private:
    DrawSample m_drawSample;
};

} // namespace

GraphLegend::GraphLegend()
{
    QHBoxLayout* row = rowOf({}, this);
    row->setSpacing(0);
    const auto add = [this, row](auto kind, auto& hidden, LegendEntry::DrawSample drawSample) {
        auto* entry = new LegendEntry(nameOf(kind), labelOf(kind), std::move(drawSample));
        connect(entry, &QAbstractButton::toggled, this, [this, kind, &hidden](bool shown) {
            hidden[static_cast<std::size_t>(kind)] = !shown;
            emit filterChanged(m_filter);
        });
        row->addWidget(entry);
    };
    for (int at = 0; at < nodeKindCount; ++at) {
        const auto kind = static_cast<NodeKind>(at);
        add(kind, m_filter.hiddenNodes,
            [kind](QPainter& painter, const QRectF& area) { graph_style::drawBox(painter, area, kind, {}); });
    }
    row->addSpacing(3 * padding);
    for (int at = 0; at < relationKindCount; ++at) {
        const auto kind = static_cast<RelationKind>(at);
        add(kind, m_filter.hiddenRelations, [kind](QPainter& painter, const QRectF& area) {
            QPainterPath line({area.left(), area.center().y()});
            line.lineTo(area.right(), area.center().y());
            graph_style::drawEdge(painter, line, kind, theme::mutedText());
        });
    }
    row->addStretch(1);
}

} // namespace tl

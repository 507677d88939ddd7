#pragma once

#include "core/writing/consultation.h"
#include "ui/session/graph_style.h"
#include "ui/session/link.h"

#include <QWidget>

class QMenu;

namespace tl {

class Session;

/// A result's strongest paths, drawn from the step on the left to the function on the right.
class PathDrawing : public QWidget {
public:
    explicit PathDrawing(Session& session);

    /// `result` is −1 for none.
    void showResult(const ConsultationPtr& consultation, int result);
    QMenu* exportMenu() const { return m_exports; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {320, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Box {
        QString text;
        graph_style::BoxKind kind = {};
        std::optional<Link> link = {};
        QRectF rect = {};
    };
    /// A path: a box of the second column, and one of the third.
    struct Strand {
        int start = 0;
        int via = 0;
        PathKind kind = PathKind::Description;
        double strength = 0;
    };

    Box boxOf(const Graph& graph, const PathNode& node) const;
    void arrange();
    void draw(QPainter& painter);
    const Box* boxAt(const QPointF& point) const;

    Session& m_session;
    /// The step and the function come first.
    std::vector<Box> m_boxes;
    std::vector<Strand> m_strands;
    QMenu* m_exports;
};

} // namespace tl

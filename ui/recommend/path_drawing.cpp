#include "ui/recommend/path_drawing.h"

#include "core/base/tr.h"
#include "core/recommend/reason.h"
#include "ui/recommend/path_style.h"
#include "ui/session/graph_links.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/picture_export.h"

#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace tl {

namespace {

constexpr int mostPaths = 6;
constexpr int margin = 10;
constexpr int rowGap = 6;
constexpr double columnGap = 26;

double boxHeight()
{
    return graph_style::boxSize({}, {}).height();
}

} // namespace

PathDrawing::PathDrawing(Session& session)
    : m_session(session),
      m_exports(
          pictureMenu(this, {Tr::tr("Paths"), [this] { return size(); }, [this](QPainter& painter) { draw(painter); }}))
{
    setObjectName("pathDrawing");
    setAccessibleName(Tr::tr("The strongest paths"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addActions(m_exports->actions());
}

QSize PathDrawing::sizeHint() const
{
    return {600, qRound(mostPaths * (boxHeight() + rowGap)) - rowGap + 2 * margin};
}

PathDrawing::Box PathDrawing::boxOf(const Graph& graph, const PathNode& node) const
{
    return node.node ? Box{node.name, graph.node(*node.node).kind, linkToNode(graph, *node.node)} : Box{node.name};
}

void PathDrawing::showResult(const ConsultationPtr& consultation, int result)
{
    m_boxes.clear();
    m_strands.clear();
    update();
    if (result < 0 || consultation->answer.results[result].paths.empty())
        return;
    const Graph& graph = consultation->recommender.graph();
    const Recommendation& shown = consultation->answer.results[result];
    m_boxes = {{Tr::tr("Step")}, boxOf(graph, shown.paths.front().nodes.back())};
    m_boxes.back().text = m_boxes.back().text.section(u'.', -1);

    QHash<QString, int> starts;
    for (const Path* path : tellingPaths(shown, mostPaths)) {
        Box start = boxOf(graph, path->nodes.front());
        Box via = boxOf(graph, path->nodes[path->nodes.size() - 2]);
        start.text = wordsOf(*path);
        if (path->kind == PathKind::Context)
            start = {titleOf(path->kind)};
        else if (path->kind == PathKind::Description)
            via = {Tr::tr("its name or description")};
        if (!starts.contains(start.text)) {
            starts.insert(start.text, static_cast<int>(m_boxes.size()));
            m_boxes.push_back(start);
        }
        m_strands.push_back({starts.value(start.text), static_cast<int>(m_boxes.size()), path->kind,
                             path->weight / shown.paths.front().weight});
        m_boxes.push_back(via);
    }
    std::ranges::stable_sort(m_strands, {}, &Strand::start);
}

void PathDrawing::arrange()
{
    const auto widthOf = [this](int box) { return graph_style::boxSize(m_boxes[box].kind, m_boxes[box].text).width(); };
    const double room = width() - 2 * margin - 3 * columnGap - widthOf(0);
    double startWidth = 0;
    for (const Strand& strand : m_strands)
        startWidth = std::clamp(widthOf(strand.start), startWidth, room * 0.3);
    const double endWidth = std::min(widthOf(1), room * 0.33);
    const double startLeft = margin + widthOf(0) + columnGap;
    const double viaLeft = startLeft + startWidth + columnGap;
    const auto place = [&](int box, double left, double width, double row) {
        const double fromMiddle = row - static_cast<double>(m_strands.size() - 1) / 2;
        const double top = (height() - boxHeight()) / 2 + fromMiddle * (boxHeight() + rowGap);
        m_boxes[box].rect = QRectF(qRound(left) + 0.5, qRound(top) + 0.5, qRound(width), boxHeight());
    };
    const double middleRow = static_cast<double>(m_strands.size() - 1) / 2;
    place(0, margin, widthOf(0), middleRow);
    place(1, width() - margin - endWidth, endWidth, middleRow);
    for (int row = 0; const Strand& strand : m_strands) {
        const auto firstRow = std::ranges::find(m_strands, strand.start, &Strand::start) - m_strands.begin();
        place(strand.start, startLeft, startWidth, static_cast<double>(firstRow + row) / 2);
        place(strand.via, viaLeft, room - startWidth - endWidth, row++);
    }
}

void PathDrawing::draw(QPainter& painter)
{
    painter.fillRect(rect(), palette().base());
    if (m_strands.empty())
        return;
    arrange();
    painter.setRenderHint(QPainter::Antialiasing);
    const auto join = [&](int from, int to, const QPen& pen) {
        painter.strokePath(graph_style::curveBetween(m_boxes[from].rect, m_boxes[to].rect), pen);
    };
    for (const Strand& strand : m_strands) {
        const QPen pen(theme::colour(hueOf(strand.kind)), 1 + 2.5 * strand.strength, Qt::SolidLine, Qt::FlatCap);
        join(0, strand.start, QPen(theme::mutedText(), 1));
        join(strand.start, strand.via, pen);
        join(strand.via, 1, pen);
    }
    for (const Box& box : m_boxes)
        graph_style::drawBox(painter, box.rect, box.kind, box.text);
}

void PathDrawing::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    draw(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(theme::line());
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

const PathDrawing::Box* PathDrawing::boxAt(const QPointF& point) const
{
    const auto found = std::ranges::find_if(m_boxes, [&](const Box& box) { return box.rect.contains(point); });
    return found == m_boxes.end() ? nullptr : &*found;
}

bool PathDrawing::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Box* box = boxAt(help->pos());
    QToolTip::showText(help->globalPos(), plainToolTip(box != nullptr ? box->text : QString()), this);
    return true;
}

void PathDrawing::mouseReleaseEvent(QMouseEvent* event)
{
    if (const Box* box = boxAt(event->position()); box != nullptr && box->link && event->button() == Qt::LeftButton)
        m_session.go(Link(*box->link));
}

} // namespace tl

#include "ui/session/graph_links.h"

#include "core/base/tr.h"
#include "ui/session/session.h"
#include "ui/session/tool_settings.h"
#include "ui/widgets/detail_text.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QDesktopServices>
#include <QUrl>

namespace tl {

Link linkToNode(const Graph& graph, NodeId id)
{
    const NodeName name = graph.nameOf(id);
    return name.kind == NodeKind::Parameter ? Link{Screen::Graph, Link::Kind::Function, name.owner}
                                            : Link{Screen::Graph, linkKindOf(name.kind), name.name};
}

Link::Kind linkKindOf(NodeKind kind)
{
    using enum Link::Kind;
    return std::array{Concept, Function, Parameter, Step}.at(static_cast<std::size_t>(kind));
}

NodeKind nodeKindOf(Link::Kind kind)
{
    switch (kind) {
    case Link::Kind::Function:
        return NodeKind::Function;
    case Link::Kind::Parameter:
        return NodeKind::Parameter;
    case Link::Kind::Step:
        return NodeKind::Step;
    default:
        return NodeKind::Concept;
    }
}

QString labelOf(NodeKind kind)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Concept"), QT_TRANSLATE_NOOP("Tr", "Function"),
                                QT_TRANSLATE_NOOP("Tr", "Parameter"), QT_TRANSLATE_NOOP("Tr", "Step")};
    return Tr::tr(labels.at(static_cast<std::size_t>(kind)));
}

QString labelOf(RelationKind kind)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Related"),  QT_TRANSLATE_NOOP("Tr", "Implements"),
                                QT_TRANSLATE_NOOP("Tr", "Contains"), QT_TRANSLATE_NOOP("Tr", "Synonym"),
                                QT_TRANSLATE_NOOP("Tr", "Hyponym"),  QT_TRANSLATE_NOOP("Tr", "Association")};
    return Tr::tr(labels.at(static_cast<std::size_t>(kind)));
}

QString roleOfFarEnd(const Edge& edge, NodeId from)
{
    const bool leaves = edge.source == from;
    switch (edge.kind) {
    case RelationKind::Implements:
        return leaves ? labelOf(edge.kind) : Tr::tr("Done by");
    case RelationKind::Contains:
        return leaves ? labelOf(edge.kind) : Tr::tr("Belongs to");
    case RelationKind::Hyponym:
        return leaves ? Tr::tr("Broader") : Tr::tr("Narrower");
    default:
        return labelOf(edge.kind);
    }
}

QString placeOf(const Location& location)
{
    return location.line > 0 ? u"%1:%2"_s.arg(location.file, QString::number(location.line)) : location.file;
}

void openOrigin(Session& session, const Origin& origin)
{
    QWidget* window = QApplication::activeWindow();
    showingErrors(window, [&] {
        const Location place = placeInFile(ProjectFile::open(session.path()), origin);
        if (place.line == 0 && !origin.document.name.isEmpty())
            QDesktopServices::openUrl(QUrl::fromLocalFile(place.file));
        else
            editLine(window, place.file, std::max(place.line, 1));
    });
}

void addPlace(DetailText& text, Session& session, const Origin& origin)
{
    if (!origin.location.file.isEmpty())
        text.item().quietLink(placeOf(origin.location), Tr::tr("Open in the editor"),
                              [&session, origin] { openOrigin(session, origin); });
}

void addPlace(DetailText& text, Session& session, const Location& location)
{
    addPlace(text, session, Origin{{}, location});
}

} // namespace tl

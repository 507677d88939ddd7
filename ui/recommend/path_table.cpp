#include "ui/recommend/path_table.h"

#include "core/base/tr.h"
#include "core/recommend/reason.h"
#include "ui/recommend/path_style.h"
#include "ui/session/graph_links.h"
#include "ui/session/session.h"

namespace tl {

namespace {

constexpr int pathsInGraph = 12;

QString routeOf(const Path& path)
{
    QStringList names;
    for (const PathNode& node : std::span(path.nodes).first(path.nodes.size() - 1))
        names.append(node.name.simplified());
    return names.join(u" → "_s);
}

} // namespace

PathTable::PathTable(Session& session) : TablePanel("paths", Tr::tr("Paths"), makeColumns()), m_session(session)
{
    connect(this, &TablePanel::rowActivated, this, [this](int row) { openInGraph({&m_paths[row], 1}); });
}

std::vector<TableColumn> PathTable::makeColumns()
{
    const auto bar = [this](int row) {
        const double heaviest = m_consultation->answer.results[m_result].paths.front().weight;
        return std::vector{BarPart{m_paths[row]->weight / heaviest, theme::colour(hueOf(m_paths[row]->kind))}};
    };
    return {
        {.title = Tr::tr("Meta-path"), .value = [this](int row) { return titleOf(m_paths[row]->kind); }, .width = 12},
        {.title = Tr::tr("From the step to the function"), .value = [this](int row) { return routeOf(*m_paths[row]); }},
        {.title = Tr::tr("Weight"),
         .value = [this](int row) { return m_paths[row]->weight; },
         .width = 14,
         .decimals = 3,
         .help =
             Tr::tr("Under evidence, the path's part of the score. Under tokter, the product of its edges' weights."),
         .bar = bar}};
}

void PathTable::showResult(const ConsultationPtr& consultation, int result)
{
    m_consultation = consultation;
    m_result = result;
    m_paths.clear();
    if (result >= 0) {
        for (const Path& path : consultation->answer.results[result].paths)
            m_paths.push_back(&path);
    }
    std::ranges::stable_sort(m_paths, {}, &Path::kind);
    setRowCount(static_cast<int>(m_paths.size()));
}

void PathTable::showInGraph() const
{
    if (m_result >= 0)
        openInGraph(tellingPaths(m_consultation->answer.results[m_result], pathsInGraph));
}

void PathTable::openInGraph(std::span<const Path* const> paths) const
{
    const Graph& graph = m_consultation->recommender.graph();
    Link link = {Screen::Graph, Link::Kind::Step, m_consultation->step()};
    for (const Path* path : paths) {
        std::vector<Link::Node>& named = link.paths.emplace_back();
        for (const PathNode& node : path->nodes)
            named.push_back({node.node ? linkKindOf(graph.node(*node.node).kind) : Link::Kind::None, node.name});
    }
    m_session.go(link);
}

} // namespace tl

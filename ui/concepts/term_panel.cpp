#include "ui/concepts/term_panel.h"

#include "ui/concepts/context_table.h"
#include "ui/concepts/term_dialog.h"
#include "ui/session/graph_links.h"
#include "ui/session/places.h"
#include "ui/session/relation_edits.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/detail_view.h"

#include <QAction>

namespace tl {

namespace {

/// The Graph screen lists them all.
constexpr std::size_t mostListed = 8;
const QString gap = u"   "_s;

void writeSpellings(DetailText& text, const std::vector<Spelling>& spellings)
{
    if (spellings.size() < 2)
        return;
    text.heading(Tr::tr("Spellings")).item();
    for (const Spelling& spelling : spellings)
        text.text(spelling.text).muted(u"\u00a0×%1"_s.arg(spelling.count) + gap);
}

} // namespace

TermPanel::TermPanel(Session& session, QWidget* companion)
    : m_session(session), m_title(headingLabel({}, 1.4)), m_summary(mutedLabel()), m_contexts(new ContextTable),
      m_details(new DetailView("termDetails", Tr::tr("About the term"))),
      m_relate(scopedAction(this, "addRelation", "add", Tr::tr("Relate…"), Qt::Key_L, [this] { askForRelation(); })),
      m_showInGraph(scopedAction(this, "showInGraph", "graph", Tr::tr("Show in graph"), Qt::Key_G,
                                 [this] {
                                     m_session.go({Screen::Graph, Link::Kind::Concept, m_term});
                                 })),
      m_describing(session.jobs(), this)
{
    m_title->setObjectName("termTitle");
    m_title->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : {m_title, m_summary})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* head = rowOf(
        {toolButton(m_relate, Qt::ToolButtonTextBesideIcon), toolButton(m_showInGraph, Qt::ToolButtonTextBesideIcon)});
    head->insertWidget(0, m_title, 1);
    QSplitter* lower = splitter("termLower", Qt::Horizontal, {m_details, companion}, {1, 1});
    QVBoxLayout* column = columnOf({m_summary}, this);
    column->insertLayout(0, head);
    column->addWidget(splitter("termUpper", Qt::Vertical, {m_contexts, lower}, {1, 1}), 1);

    connect(m_contexts, &TablePanel::rowActivated,
            addPlaceAction(m_contexts, session, [this](int row) { return m_contexts->line(row).origin; }),
            &QAction::trigger);
    m_contexts->addRowAction(scopedAction(m_contexts, "showOccurrence", "graph", Tr::tr("Show in graph"), {}, [this] {
        const int row = m_contexts->currentRow();
        if (const std::optional<NodeId> node = row < 0 ? std::nullopt : m_contexts->line(row).origin.node)
            m_session.go(linkToNode(m_shownFrom->graph, *node));
    }));
}

void TermPanel::setTerm(const std::optional<Candidate>& term)
{
    m_term = term ? term->term : QString();
    m_title->setText(m_term);
    m_relate->setEnabled(term.has_value());
    m_showInGraph->setEnabled(term && term->inForce());
    if (!term) {
        m_describing.cancel();
        showDetails(m_session.snapshot(), {});
        return;
    }
    m_describing.start(
        {},
        [knowledge = m_session.snapshot(), name = m_term](const Progress&) { return describeTerm(*knowledge, name); },
        [this, knowledge = m_session.snapshot()](TermDetails details) { showDetails(knowledge, std::move(details)); });
}

void TermPanel::showDetails(const KnowledgePtr& knowledge, TermDetails details)
{
    const QStringList counts{counted(details.occurrences, Tr::tr("%1 occurrence"), Tr::tr("%1 occurrences")),
                             counted(std::ssize(details.functions), Tr::tr("%1 function"), Tr::tr("%1 functions")),
                             counted(std::ssize(details.steps), Tr::tr("%1 step"), Tr::tr("%1 steps"))};
    m_summary->setText(m_term.isEmpty() ? QString() : counts.join(u"  ·  "));
    m_contexts->setPlaceholder(m_term.isEmpty() ? Tr::tr("Select a term to see it in context.")
                                                : Tr::tr("The project's texts never use this term."));
    if (m_term != m_shownTerm || !m_shownFrom || m_shownFrom->corpus != knowledge->corpus)
        m_contexts->setLines(std::move(details.contexts));
    m_shownTerm = m_term;
    m_session.jobs().discard(std::exchange(m_shownFrom, knowledge));

    DetailText text;
    writeSpellings(text, details.spellings);
    writeRelations(text, knowledge->graph, details);
    writeSuggestions(text, details.suggestions);
    writeNodes(text, Tr::tr("Functions"), knowledge->graph, details.functions);
    writeNodes(text, Tr::tr("Steps"), knowledge->graph, details.steps);
    m_details->setContent(m_term.isEmpty() ? DetailText() : std::move(text));
}

void TermPanel::writeRelations(DetailText& text, const Graph& graph, const TermDetails& details)
{
    text.heading(Tr::tr("Relations"));
    if (details.relations.empty())
        text.item().muted(details.node ? Tr::tr("None yet.") : Tr::tr("None, since the term is not in the graph."));
    QString lastRole;
    std::size_t listed = 0;
    std::vector<Edge> edges;
    edges.reserve(details.relations.size());
    for (const int place : details.relations)
        edges.push_back(graph.edges()[place]);
    std::ranges::stable_sort(edges, {}, [&](const Edge& edge) {
        return std::pair(edge.kind, edge.kind == RelationKind::Hyponym && edge.target == details.node);
    });
    for (const Edge& edge : edges) {
        const QString role = roleOfFarEnd(edge, *details.node);
        if (std::exchange(lastRole, role) != role) {
            text.item().muted(role + gap);
            listed = 0;
        }
        const QString other = graph.node(edge.source == details.node ? edge.target : edge.source).name;
        if (++listed <= mostListed) {
            text.link(other,
                      [this, other] {
                          m_session.go({Screen::Concepts, Link::Kind::Concept, other});
                      })
                .text(u"\u00a0"_s)
                .quietLink(u"×"_s, Tr::tr("Remove this relation"),
                           [this, graph, edge] { removeEdge(m_session, graph, edge); })
                .text(gap);
        } else if (listed == mostListed + 1) {
            text.quietLink(u"…"_s, m_showInGraph->text(), [this] { m_showInGraph->trigger(); });
        }
    }
}

void TermPanel::writeSuggestions(DetailText& text, const QStringList& suggestions)
{
    if (suggestions.isEmpty())
        return;
    text.heading(Tr::tr("Synonyms that WordNet suggests")).item();
    for (const QString& other : suggestions.mid(0, mostListed))
        text.link(u"+\u00a0"_s + other,
                  [this, other, term = m_term] { addRelation(m_session, RelationKind::Synonym, term, other); })
            .text(gap);
}

void TermPanel::writeNodes(DetailText& text, const QString& heading, const Graph& graph,
                           const std::vector<NodeId>& nodes)
{
    if (nodes.empty())
        return;
    text.heading(heading);
    for (const NodeId node : std::span(nodes).first(std::min(nodes.size(), mostListed)))
        text.item().link(graph.node(node).name.simplified(),
                         [this, link = linkToNode(graph, node)] { m_session.go(link); });
    if (nodes.size() > mostListed)
        text.item().muted(Tr::tr("and %1 more").arg(QLocale().toString(std::ssize(nodes) - qint64(mostListed))));
}

void TermPanel::askForRelation()
{
    askRelatedTerm(this, m_session.snapshot()->graph, m_term,
                   [this](RelationKind kind, const QString& source, const QString& target) {
                       addRelation(m_session, kind, source, target);
                   });
}

} // namespace tl

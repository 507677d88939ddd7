#include "ui/graph/node_search.h"

#include "core/graph/browse.h"
#include "ui/session/graph_style.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStandardItemModel>

namespace tl {

namespace {

constexpr std::size_t mostFound = 60;

} // namespace

NodeSearch::NodeSearch(Session& session, const QString& objectName, const QString& label)
    : m_session(session), m_box(searchBox(objectName, label)), m_rows(new QStandardItemModel(this)),
      m_popup(new QCompleter(m_rows, this)), m_searching(session.jobs(), this)
{
    rowOf({m_box}, this);
    setFocusProxy(m_box);
    m_popup->setWidget(m_box);
    m_popup->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_popup->setMaxVisibleItems(14);
    connect(m_box, &QLineEdit::textEdited, this, [this] { search(false); });
    connect(m_box, &QLineEdit::returnPressed, this, [this] {
        const QAbstractItemView& list = *m_popup->popup();
        if (list.isVisible() && list.selectionModel()->hasSelection())
            choose(list.currentIndex().row());
        else
            search(true);
    });
    connect(m_popup->popup(), &QAbstractItemView::clicked, this,
            [this](const QModelIndex& index) { choose(index.row()); });
}

void NodeSearch::search(bool takeBest)
{
    const QString words = m_box->text().trimmed();
    if (words.isEmpty()) {
        m_searching.cancel();
        m_popup->popup()->hide();
        return;
    }
    const Graph graph = m_session.snapshot()->graph;
    m_searching.start(
        {}, [graph, words](const Progress&) { return searchNodes(graph, words, mostFound); },
        [this, graph, takeBest](const std::vector<NodeId>& found) {
            list(graph, found);
            if (takeBest && !found.empty())
                choose(0);
            else if (m_box->hasFocus())
                m_popup->complete();
        });
}

void NodeSearch::list(const Graph& graph, const std::vector<NodeId>& found)
{
    m_rows->clear();
    m_found.clear();
    for (const NodeId id : found) {
        const NodeName& name = m_found.emplace_back(graph.nameOf(id));
        const QString text = name.owner.isEmpty() ? name.name.simplified() : u"%1  (%2)"_s.arg(name.name, name.owner);
        m_rows->appendRow(new QStandardItem(graph_style::iconOf(name.kind), text));
    }
    if (found.empty()) {
        m_rows->appendRow(new QStandardItem(Tr::tr("No node has these words in its name.")));
        m_rows->item(0)->setEnabled(false);
    }
}

void NodeSearch::choose(int row)
{
    m_popup->popup()->hide();
    if (row < std::ssize(m_found))
        emit chosen(m_found[row]);
}

} // namespace tl

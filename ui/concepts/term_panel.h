#pragma once

#include "core/reviewing/term_details.h"
#include "ui/session/task.h"

#include <QWidget>

class QLabel;

namespace tl {

class ContextTable;
class DetailText;
class DetailView;
class Session;

/// All that helps to judge one term: its contexts, spellings, relations, and what it would link.
class TermPanel : public QWidget {
public:
    /// `companion` stands beside the details.
    TermPanel(Session& session, QWidget* companion);

    void setTerm(const std::optional<Candidate>& term);

private:
    void showDetails(const KnowledgePtr& knowledge, TermDetails details);
    void writeRelations(DetailText& text, const Graph& graph, const TermDetails& details);
    void writeSuggestions(DetailText& text, const QStringList& suggestions);
    void writeNodes(DetailText& text, const QString& heading, const Graph& graph, const std::vector<NodeId>& nodes);
    void askForRelation();

    Session& m_session;
    QString m_term;
    /// Whose contexts are shown, and from which snapshot.
    QString m_shownTerm;
    KnowledgePtr m_shownFrom;
    QLabel* m_title;
    QLabel* m_summary;
    ContextTable* m_contexts;
    DetailView* m_details;
    QAction* m_relate;
    QAction* m_showInGraph;
    Task m_describing;
};

} // namespace tl

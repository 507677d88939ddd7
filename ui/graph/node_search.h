#pragma once

#include "core/workspace/snapshot.h"
#include "ui/session/task.h"

#include <QWidget>

class QCompleter;
class QLineEdit;
class QStandardItemModel;

namespace tl {

class Session;

/// A search box that lists the matching nodes as one types. Enter takes the best.
class NodeSearch : public QWidget {
    Q_OBJECT

public:
    NodeSearch(Session& session, const QString& objectName, const QString& label);

signals:
    void chosen(const tl::NodeName& name);

private:
    void search(bool takeBest);
    void list(const Graph& graph, const std::vector<NodeId>& found);
    void choose(int row);

    Session& m_session;
    QLineEdit* m_box;
    QStandardItemModel* m_rows;
    QCompleter* m_popup;
    std::vector<NodeName> m_found;
    Task m_searching;
};

} // namespace tl

#pragma once

#include "core/reviewing/review_merge.h"
#include "ui/widgets/dialog.h"

namespace tl {

class TablePanel;

/// Shows where a colleague's review disagrees with ours, and takes the choice for each conflict.
class MergeDialog : public Dialog {
public:
    MergeDialog(MergePlan plan, QWidget* parent);

    const MergePlan& plan() const { return m_plan; }

private:
    TablePanel* makeTable();
    QWidget* choiceButton(const QString& objectName, const QString& text, Qt::Key key, bool takeTheirs);

    MergePlan m_plan;
    TablePanel* m_conflicts;
};

} // namespace tl

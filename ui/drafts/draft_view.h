#pragma once

#include "core/backlog/case_draft.h"
#include "ui/faults/coloured_source.h"

#include <QPlainTextEdit>

namespace tl {

using CaseDraftPtr = std::shared_ptr<const CaseDraft>;

/// The whole draft in colour. The selected step's lines are tinted and have a bar, and open steps have a dashed one.
class DraftView : public QPlainTextEdit {
    Q_OBJECT

public:
    DraftView();

    /// `lines` are the draft's. With a null draft it is empty.
    void showDraft(const CaseDraftPtr& draft, std::vector<SourceLine> lines);
    void markStep(int step);
    /// It counts from 1.
    int currentLine() const;

signals:
    /// The user has moved the cursor into a step's lines.
    void stepEntered(int step);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fill();
    void tintStep();

    CaseDraftPtr m_draft;
    std::vector<SourceLine> m_lines;
    int m_step = -1;
    bool m_isMoving = false;
};

} // namespace tl

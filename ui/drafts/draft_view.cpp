#include "ui/drafts/draft_view.h"

#include "core/base/tr.h"
#include "ui/drafts/step_style.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace tl {

DraftView::DraftView()
{
    setObjectName("draftText");
    setAccessibleName(Tr::tr("Draft"));
    setFont(theme::codeFont());
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    document()->setDocumentMargin(10);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (const int step = m_draft && !m_isMoving ? m_draft->stepAt(currentLine()) : -1; step >= 0 && step != m_step)
            emit stepEntered(step);
    });
}

void DraftView::showDraft(const CaseDraftPtr& draft, std::vector<SourceLine> lines)
{
    m_draft = draft;
    m_lines = std::move(lines);
    m_step = -1;
    fill();
}

void DraftView::fill()
{
    const QScopedValueRollback moving(m_isMoving, true);
    const QPoint position(horizontalScrollBar()->value(), verticalScrollBar()->value());
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const SourceLine& line : m_lines) {
        if (&line != m_lines.data())
            cursor.insertBlock();
        int start = 0;
        for (const SourceLine::Piece& piece : line.pieces) {
            QTextCharFormat format;
            if (piece.hue)
                format.setForeground(theme::colour(*piece.hue));
            cursor.insertText(line.text.mid(std::exchange(start, start + piece.length), piece.length), format);
        }
        cursor.insertText(line.text.mid(start), QTextCharFormat());
    }
    cursor.endEditBlock();
    horizontalScrollBar()->setValue(position.x());
    verticalScrollBar()->setValue(position.y());
    tintStep();
}

void DraftView::markStep(int step)
{
    m_step = step;
    tintStep();
    if (step < 0 || m_draft->steps()[step].line == 0 || m_draft->stepAt(currentLine()) == step)
        return;
    const QScopedValueRollback moving(m_isMoving, true);
    const auto moveTo = [this](int line) {
        setTextCursor(QTextCursor(document()->findBlockByNumber(std::min(line, blockCount()) - 1)));
    };
    const DraftedStep& drafted = m_draft->steps()[step];
    moveTo((drafted.line + drafted.lastLine) / 2);
    centerCursor();
    moveTo(drafted.line);
}

int DraftView::currentLine() const
{
    return textCursor().blockNumber() + 1;
}

void DraftView::tintStep()
{
    QList<QTextEdit::ExtraSelection> tinted;
    for (QTextBlock block = document()->begin(); m_step >= 0 && block.isValid(); block = block.next()) {
        if (m_draft->stepAt(block.blockNumber() + 1) != m_step)
            continue;
        QTextEdit::ExtraSelection line{QTextCursor(block), {}};
        line.cursor.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor);
        line.format.setBackground(theme::tint(theme::Hue::Blue));
        line.format.setProperty(QTextFormat::FullWidthSelection, true);
        tinted.append(line);
    }
    setExtraSelections(tinted);
    viewport()->update();
}

void DraftView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_draft)
        fill();
}

void DraftView::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    for (QTextBlock block = firstVisibleBlock(); m_draft && block.isValid(); block = block.next()) {
        const QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        if (area.top() > viewport()->height())
            break;
        const int step = m_draft->stepAt(block.blockNumber() + 1);
        if (step < 0)
            continue;
        const StepState state = m_draft->isSaved ? StepState::Settled : stateOf(m_draft->steps()[step]);
        const QRectF bar(2, area.top(), 4, block.layout()->boundingRect().height());
        if (state != StepState::Settled)
            painter.fillRect(bar.adjusted(0, 3, 0, -3), theme::colour(hueOf(state)));
        else if (step == m_step)
            painter.fillRect(bar, theme::colour(theme::Hue::Blue));
    }
}

} // namespace tl

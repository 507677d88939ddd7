#include "ui/recommend/query_box.h"

#include "core/base/tr.h"
#include "ui/widgets/theme.h"

#include <QAbstractTextDocumentLayout>

namespace tl {

namespace {

constexpr int mostLinesShown = 7;

} // namespace

QueryBox::QueryBox()
{
    setObjectName("query");
    setAccessibleName(Tr::tr("Test step"));
    setPlaceholderText(Tr::tr("Type a test step, or paste a whole test case with one step a line"));
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.15);
    setFont(larger);
    document()->setDocumentMargin(7);

    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
    connect(this, &QPlainTextEdit::textChanged, this, &QueryBox::edited);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        markCurrentLine();
        if (std::exchange(m_line, currentLine()) != currentLine())
            emit edited();
    });
}

void QueryBox::setText(const QString& text)
{
    // Unlike setPlainText(), this can be undone, so a link never costs the user what they typed.
    selectAll();
    insertPlainText(text);
}

QSize QueryBox::sizeHint() const
{
    const int lines = std::clamp(qRound(document()->size().height()), 1, mostLinesShown);
    // A line with Chinese in it is taller than the font says.
    const int lineHeight = QFontMetrics(font()).boundingRect(QRect(), 0, u"x\u4e2d"_s).height() + 1;
    return {200, lines * lineHeight + 2 * (qRound(document()->documentMargin()) + frameWidth()) + 2};
}

void QueryBox::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::MoveToNextLine) && !QTextCursor(textCursor()).movePosition(QTextCursor::Down))
        emit left();
    else if (event->matches(QKeySequence::InsertLineSeparator))
        insertPlainText(u"\n"_s);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void QueryBox::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        markCurrentLine();
}

void QueryBox::markCurrentLine()
{
    QTextEdit::ExtraSelection line = {textCursor(), {}};
    line.cursor.clearSelection();
    line.format.setBackground(theme::tint(theme::Hue::Blue));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(QList<QTextEdit::ExtraSelection>(blockCount() > 1 ? 1 : 0, line));
}

} // namespace tl

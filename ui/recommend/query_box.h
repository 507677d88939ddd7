#pragma once

#include <QPlainTextEdit>

namespace tl {

/// Takes a step, and grows to take a whole test case with one step a line.
class QueryBox : public QPlainTextEdit {
    Q_OBJECT

public:
    QueryBox();

    int currentLine() const { return textCursor().blockNumber(); }
    void setText(const QString& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// The text, or the line that the cursor is in, has changed.
    void edited();
    /// By Down on the last line.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void markCurrentLine();

    int m_line = 0;
};

} // namespace tl

#include "ui/faults/running/live_output.h"

#include "core/base/tr.h"
#include "core/debugging/test_file.h"
#include "ui/session/tool_settings.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

#include <mutex>

namespace tl {

namespace {

constexpr std::chrono::milliseconds outputInterval(100);
constexpr int mostOutputLines = 5000;
/// Of a flood of output, each update shows only the end.
constexpr qsizetype mostOutputAtOnce = 20'000;

} // namespace

struct LiveOutput::Unshown {
    std::mutex mutex;
    QString text;
};

LiveOutput::LiveOutput(const QString& objectName)
{
    setObjectName(objectName);
    setAccessibleName(Tr::tr("Output"));
    setFont(theme::codeFont());
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setMaximumBlockCount(mostOutputLines);
    setPlaceholderText(Tr::tr("No output yet."));
    m_poll.setInterval(outputInterval);
    connect(&m_poll, &QTimer::timeout, this, &LiveOutput::showUnshown);
}

OutputListener LiveOutput::listen(const QString& folder)
{
    clear();
    m_folder = folder;
    m_unshown = std::make_shared<Unshown>();
    m_poll.start();
    return [unshown = m_unshown](const QByteArray& output) {
        const std::scoped_lock lock(unshown->mutex);
        unshown->text = (unshown->text + QString::fromUtf8(output)).right(mostOutputAtOnce);
    };
}

void LiveOutput::stopListening()
{
    if (m_poll.isActive())
        showUnshown();
    m_poll.stop();
}

void LiveOutput::showUnshown()
{
    std::unique_lock lock(m_unshown->mutex);
    QString output = std::exchange(m_unshown->text, {});
    lock.unlock();

    static const QRegularExpression terminalCode(uR"(\x1b\[[0-9;?]*[A-Za-z]|\r)"_s);
    QScrollBar* bar = verticalScrollBar();
    const bool followsEnd = bar->value() == bar->maximum();
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(output.remove(terminalCode));
    if (followsEnd)
        bar->setValue(bar->maximum());
    emit updated();
}

bool LiveOutput::editPlaceAtCursor()
{
    const std::optional<Location> place = placeInOutput(textCursor().block().text(), m_folder);
    if (place)
        editLine(this, place->file, place->line);
    return place.has_value();
}

void LiveOutput::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || !editPlaceAtCursor())
        QPlainTextEdit::keyPressEvent(event);
}

void LiveOutput::mouseDoubleClickEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseDoubleClickEvent(event);
    editPlaceAtCursor();
}

} // namespace tl

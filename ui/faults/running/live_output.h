#pragma once

#include "core/run/child_process.h"

#include <QPlainTextEdit>
#include <QTimer>

#include <memory>

namespace tl {

/// What a suite prints, as it comes. Enter or a double click opens the place that a line names in the user's editor.
class LiveOutput : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LiveOutput(const QString& objectName);

    /// Empties it, and returns what takes the output on any thread. Paths in the output are relative to `folder`.
    OutputListener listen(const QString& folder);
    /// Shows the rest of the output.
    void stopListening();

signals:
    /// Several times a second while it listens, and once more when it stops.
    void updated();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Unshown;

    void showUnshown();
    bool editPlaceAtCursor();

    QString m_folder;
    QTimer m_poll;
    /// Shared with the thread that runs the suite.
    std::shared_ptr<Unshown> m_unshown;
};

} // namespace tl

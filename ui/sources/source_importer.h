#pragma once

#include "core/importing/import.h"
#include "ui/session/session.h"

namespace tl {

/// Starts imports and refreshes for the window, and asks the user what they need: files, settings, a table's columns.
class SourceImporter : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `owner`.
    SourceImporter(Session& session, QWidget* owner);

    /// With no paths, asks for files. Tables and text that is not UTF-8 are previewed first, one after another.
    void import(QStringList paths);

    /// Shows a path's settings, and imports it with them if the user agrees.
    void askForSettings(const QString& path, const SourceSettings& settings);
    void importWith(const QString& path, const SourceSettings& settings);
    void refresh(const std::vector<SourceSummary>& sources);

signals:
    /// Before the session announces the change.
    void imported(const tl::ImportReport& report);

private:
    void start(const ImportRequest& request);
    void previewNext();

    Session& m_session;
    QWidget* m_owner;
    std::vector<StoredSource> m_awaitingPreview;
    bool m_isAsking = false;
};

} // namespace tl

#pragma once

#include "core/importing/source_preview.h"
#include "ui/session/task.h"
#include "ui/widgets/dialog.h"

class QComboBox;
class QPlainTextEdit;

namespace tl {

class Banner;
class TablePreview;

/// The settings of one file or folder. For a file, a preview follows each change.
class SourceDialog : public Dialog {
public:
    SourceDialog(Jobs& jobs, const QString& path, const SourceSettings& settings, QWidget* parent);

    SourceSettings settings() const;

private:
    void makeFields(const SourceSettings& settings);
    void layOut();
    void startPreview();
    void showPreview(const SourcePreview& preview);

    QString m_path;
    bool m_isFolder;
    QMap<QString, QString> m_columns;
    QString m_sheetName;
    /// What the titles gave, which stays once the user chooses a column.
    SourceKind m_foundKind = SourceKind::Unknown;
    QFormLayout* m_form;
    QComboBox* m_kind;
    QComboBox* m_encoding;
    QComboBox* m_sheet;
    QLineEdit* m_markers;
    QLineEdit* m_excludes;
    TablePreview* m_table;
    QPlainTextEdit* m_text;
    Banner* m_outcome;

    Task m_preview;
};

} // namespace tl

#pragma once

#include "core/importing/source_preview.h"
#include "ui/session/task.h"
#include "ui/widgets/dialog.h"

class QComboBox;
class QPlainTextEdit;

namespace tl {

class Banner;
class CasePreview;
class TablePreview;

/// The settings of one file or folder. For a file, a preview follows each change.
class SourceDialog : public Dialog {
public:
    SourceDialog(Jobs& jobs, const QString& path, const SourceSettings& settings, QWidget* parent);

    SourceSettings settings() const;

private:
    SourceSettings chosenSettings() const;
    void makeFields(const SourceSettings& settings);
    void layOut();
    void startPreview();
    void showPreview(const SourcePreview& preview);
    void showOutcome(const SourcePreview& preview);

    QString m_path;
    bool m_isFolder;
    QMap<QString, QString> m_columns;
    /// The column of steps that the preview guessed. Importing confirms it.
    QMap<QString, QString> m_guessed;
    QString m_sheetName;
    /// The sheet on show, which stays once the user chooses a column.
    QString m_shownSheet;
    QFormLayout* m_form;
    QComboBox* m_kind;
    QComboBox* m_encoding;
    QComboBox* m_sheet;
    QLineEdit* m_markers;
    QLineEdit* m_excludes;
    TablePreview* m_table;
    CasePreview* m_cases;
    QWidget* m_casesPane;
    QPlainTextEdit* m_text;
    Banner* m_outcome;

    Task m_preview;
};

} // namespace tl

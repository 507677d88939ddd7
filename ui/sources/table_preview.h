#pragma once

#include "core/importing/source_preview.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QTableWidget;

namespace tl {

/// A table's first rows, below a list of its columns for each field that an import fills.
/// The list of the field "step" is named "stepColumn".
class TablePreview : public QWidget {
    Q_OBJECT

public:
    TablePreview();

    void setPreview(const SourcePreview& preview);

signals:
    /// As SourceSettings::columns holds it.
    void columnChosen(const QString& field, const QString& column);

private:
    void makeChoices(const std::vector<RecordField>& fields, const QStringList& titles);
    void showRows(const SourcePreview& preview, const std::vector<RecordField>& fields);

    QGridLayout* m_grid;
    QTableWidget* m_table;
    QList<QComboBox*> m_choices;
    /// What the lists were made for. They stay while these do, and so does the focus.
    SourceKind m_kind = SourceKind::Unknown;
    QStringList m_titles;
};

} // namespace tl

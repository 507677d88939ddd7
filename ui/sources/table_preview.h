#pragma once

#include "core/importing/source_preview.h"

#include <QTableWidget>

namespace tl {

class RoleHeader;

/// A table's first rows, with a list of roles over each column. That of the first column is named "columnRole1".
class TablePreview : public QTableWidget {
    Q_OBJECT

public:
    TablePreview();

    /// A table of no known kind is offered the roles of test cases.
    void setPreview(const SourcePreview& preview);
    SourceKind kind() const { return m_kind; }

signals:
    /// The fields that the choice changed, as SourceSettings::columns holds them.
    void columnsChosen(const QMap<QString, QString>& columns);

private:
    void makeLists();
    void chooseRole(int column, int field);
    void showRows(const SourcePreview& preview);
    void arrangeColumns();

    RoleHeader* m_header;
    /// What the lists were made for. They stay while these do, and so does the focus.
    SourceKind m_kind = SourceKind::Unknown;
    QStringList m_titles;
    /// For each column, the index of its field, or -1.
    QList<int> m_roles;
};

} // namespace tl

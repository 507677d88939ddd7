#include "ui/sources/table_preview.h"

#include "core/base/tr.h"
#include "ui/sources/role_header.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QScrollBar>

namespace tl {

namespace {

constexpr int mostColumns = 300;
constexpr int widestColumn = 260;
constexpr int longestCell = 200;

} // namespace

TablePreview::TablePreview() : m_header(new RoleHeader(this))
{
    setObjectName("previewTable");
    setAccessibleName(Tr::tr("The table’s first rows"));
    setHorizontalHeader(m_header);
    setHorizontalScrollMode(ScrollPerPixel);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setWordWrap(false);
    m_header->setStretchLastSection(true);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, m_header, &RoleHeader::placeLists, Qt::QueuedConnection);
}

void TablePreview::setPreview(const SourcePreview& preview)
{
    const SourceKind kind = isRecordKind(preview.mapping.kind) ? preview.mapping.kind : SourceKind::History;
    const QStringList titles = preview.rows.front().cells.mid(0, mostColumns);
    const bool isNew = kind != m_kind || titles != m_titles;
    m_kind = kind;
    m_titles = titles;
    m_roles.fill(-1, titles.size());
    for (int field = 0; const QList<int>& columns : preview.mapping.columns) {
        for (const int column : columns) {
            if (column < m_roles.size())
                m_roles[column] = field;
        }
        ++field;
    }
    if (isNew)
        makeLists();
    for (int column = 0; QComboBox * list : m_header->lists()) {
        const QSignalBlocker quiet(list);
        QFont font = list->font();
        font.setBold(m_roles[column] >= 0);
        list->setFont(font);
        list->setCurrentIndex(m_roles[column++] + 1);
    }
    showRows(preview);
    if (isNew)
        arrangeColumns();
}

void TablePreview::makeLists()
{
    QStringList roles{Tr::tr("Not read")};
    for (const RecordField& field : recordLayout(m_kind).fields)
        roles.append(Tr::tr(field.label));
    QList<QComboBox*> lists;
    for (int column = 0; column < m_titles.size(); ++column) {
        lists.append(choiceBox(u"columnRole%1"_s.arg(column + 1),
                               Tr::tr("Role of the column “%1”").arg(m_titles[column].simplified()), roles));
        connect(lists.last(), &QComboBox::currentIndexChanged, this,
                [this, column](int index) { chooseRole(column, index - 1); });
    }
    setColumnCount(0);
    m_header->setLists(lists);
    setColumnCount(static_cast<int>(m_titles.size()));
    for (int column = 0; column < m_titles.size(); ++column)
        setHorizontalHeaderItem(column, new QTableWidgetItem(m_titles[column].simplified().left(longestCell)));
}

void TablePreview::chooseRole(int column, int field)
{
    const std::vector<RecordField>& fields = recordLayout(m_kind).fields;
    const int former = m_roles[column];
    if (field >= 0 && !fields[field].takesSeveral)
        std::ranges::replace(m_roles, field, -1);
    m_roles[column] = field;
    QMap<QString, QString> chosen;
    for (const int changed : {former, field}) {
        QList<int> columns;
        for (int other = 0; other < m_roles.size(); ++other) {
            if (m_roles[other] == changed)
                columns.append(other);
        }
        if (changed >= 0)
            chosen.insert(fields[changed].name(), choiceOfColumns(columns, m_titles));
    }
    emit columnsChosen(chosen);
}

void TablePreview::showRows(const SourcePreview& preview)
{
    const bool anyIsRead = m_roles.count(-1) < m_roles.size();
    setRowCount(static_cast<int>(preview.rows.size()) - 1);
    for (int row = 0; row < rowCount(); ++row) {
        const Row& shown = preview.rows[row + 1];
        setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(shown.line)));
        for (int column = 0; column < m_titles.size(); ++column) {
            auto* item = new QTableWidgetItem(shown[column].left(longestCell).simplified());
            if (m_roles[column] < 0 && anyIsRead)
                item->setForeground(theme::mutedText());
            setItem(row, column, item);
        }
    }
}

/// An export has dozens of columns, so those that are read come first.
void TablePreview::arrangeColumns()
{
    for (int column = 0, read = 0; column < m_titles.size(); ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column), widestColumn));
        if (m_roles[column] >= 0)
            m_header->moveSection(m_header->visualIndex(column), read++);
    }
    for (int place = 1; place < m_titles.size(); ++place)
        setTabOrder(m_header->lists()[m_header->logicalIndex(place - 1)],
                    m_header->lists()[m_header->logicalIndex(place)]);
    updateGeometries();
}

} // namespace tl

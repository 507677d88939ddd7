#include "ui/sources/table_preview.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace tl {

namespace {

constexpr int choicesInRow = 4;
constexpr int mostColumns = 100;
constexpr int widestColumn = 320;
constexpr int longestCell = 200;

} // namespace

TablePreview::TablePreview() : m_grid(new QGridLayout), m_table(new QTableWidget)
{
    m_table->setObjectName("previewTable");
    m_table->setAccessibleName(Tr::tr("The table’s first rows"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    for (int column = 0; column < choicesInRow; ++column)
        m_grid->setColumnStretch(column, 1);
    columnOf({m_table}, this)->insertLayout(0, m_grid);
}

void TablePreview::setPreview(const SourcePreview& preview)
{
    const SourceKind kind = preview.mapping.kind;
    const auto fields = isRecordKind(kind) ? recordLayout(kind).fields : std::vector<RecordField>();
    const QStringList titles = preview.rows.front().cells.mid(0, mostColumns);
    if (kind != m_kind || titles != m_titles)
        makeChoices(fields, titles);
    m_kind = kind;
    m_titles = titles;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const QSignalBlocker quiet(m_choices[index]);
        m_choices[index]->setCurrentIndex(preview.mapping.header.positions[index] + 1);
    }
    showRows(preview, fields);
}

void TablePreview::makeChoices(const std::vector<RecordField>& fields, const QStringList& titles)
{
    while (const std::unique_ptr<QLayoutItem> item{m_grid->takeAt(0)})
        delete item->widget();
    m_choices.clear();
    for (const RecordField& field : fields) {
        QComboBox* choice = choiceBox(field.name() + "Column", Tr::tr(field.label));
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->addItem(field.column.required ? Tr::tr("Choose a column") : Tr::tr("None"));
        for (int number = 0; const QString& title : titles)
            choice->addItem(u"%1 · %2"_s.arg(QString::number(++number), title.simplified().left(longestCell)));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, name = field.name()](int number) {
            emit columnChosen(name, number > 0 ? QString::number(number) : QString());
        });
        const int place = static_cast<int>(m_choices.size());
        m_grid->addWidget(mutedLabel(Tr::tr(field.label)), place / choicesInRow * 2, place % choicesInRow);
        m_grid->addWidget(choice, place / choicesInRow * 2 + 1, place % choicesInRow);
        m_choices.append(choice);
    }
}

void TablePreview::showRows(const SourcePreview& preview, const std::vector<RecordField>& fields)
{
    QStringList headings = m_titles;
    QSet<int> used;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (const int position = preview.mapping.header.positions[index]; position >= 0 && position < headings.size()) {
            headings[position] += " → " + Tr::tr(fields[index].label);
            used.insert(position);
        }
    }
    m_table->setRowCount(0);
    m_table->setColumnCount(static_cast<int>(headings.size()));
    m_table->setHorizontalHeaderLabels(headings);
    m_table->setRowCount(static_cast<int>(preview.rows.size()) - 1);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const Row& shown = preview.rows[row + 1];
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(shown.line)));
        for (int column = 0; column < headings.size(); ++column) {
            auto* item = new QTableWidgetItem(shown[column].left(longestCell).simplified());
            if (!used.contains(column) && !used.isEmpty())
                item->setForeground(theme::mutedText());
            m_table->setItem(row, column, item);
        }
    }
    for (int column = 0; column < headings.size(); ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column), widestColumn));
    }
}

} // namespace tl

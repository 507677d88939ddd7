#include "ui/widgets/table_export.h"

#include "core/base/csv.h"
#include "core/base/output.h"
#include "core/base/tr.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QElapsedTimer>
#include <QProgressDialog>
#include <QTimer>

namespace tl {

namespace {

/// The columns read their owner's rows, which only the GUI thread may do. So a long table is written in slices of
/// half a frame, under a dialog with Cancel.
class TableWriter : public QProgressDialog {
public:
    TableWriter(QWidget* parent, const TableModel& model, std::vector<int> rows, char separator,
                std::function<void(const QByteArray&)> done)
        : QProgressDialog(Tr::tr("Writing the rows…"), Tr::tr("Cancel"), 0, static_cast<int>(rows.size()), parent),
          m_model(model), m_rows(std::move(rows)), m_separator(separator), m_done(std::move(done))
    {
        setMinimumDuration(200);
        connect(this, &QProgressDialog::canceled, this, &QObject::deleteLater);
        connect(&model, &QAbstractItemModel::modelReset, this, [this] {
            if (m_next < m_rows.size() && !wasCanceled())
                showError(parentWidget(), Error(Tr::tr("The table changed while it was being written. Try again.")));
            emit canceled();
        });
    }

    void writeSlice()
    {
        constexpr int sliceMs = 8;
        QElapsedTimer clock;
        clock.start();
        for (; m_next < m_rows.size() && !wasCanceled(); ++m_next) {
            if (clock.hasExpired(sliceMs)) {
                setValue(static_cast<int>(m_next));
                QTimer::singleShot(0, this, &TableWriter::writeSlice);
                return;
            }
            QStringList cells;
            for (int column = 0; column < m_model.columnCount(); ++column)
                cells.append(m_model.column(column).value(m_rows[m_next]).toString());
            m_text += csvRow(cells, m_separator);
        }
        if (!wasCanceled())
            m_done(m_text);
        deleteLater();
    }

private:
    const TableModel& m_model;
    std::vector<int> m_rows;
    char m_separator;
    std::function<void(const QByteArray&)> m_done;
    std::size_t m_next = 0;
    QByteArray m_text;
};

} // namespace

void copyRows(QWidget* parent, const TableModel& model, const std::vector<int>& rows)
{
    const auto copy = [](const QByteArray& text) { QApplication::clipboard()->setText(QString::fromUtf8(text)); };
    if (!rows.empty())
        (new TableWriter(parent, model, rows, '\t', copy))->writeSlice();
}

void exportTable(QWidget* parent, const TableModel& model, const QString& title)
{
    const QString path = askFileToSave(parent, Tr::tr("Export the table"), title + ".csv", u"CSV (*.csv)"_s);
    if (path.isEmpty())
        return;
    QStringList titles;
    for (int column = 0; column < model.columnCount(); ++column)
        titles.append(model.column(column).title);
    std::vector<int> rows(model.rowCount());
    for (int shown = 0; shown < model.rowCount(); ++shown)
        rows[shown] = model.ownerRow(shown);
    const auto save = [parent, path, titles](const QByteArray& text) {
        showingErrors(parent, [&] { saveSpreadsheet(path, csvRow(titles) + text); });
    };
    (new TableWriter(parent, model, std::move(rows), ',', save))->writeSlice();
}

} // namespace tl

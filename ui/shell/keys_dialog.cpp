#include "ui/shell/keys_dialog.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/table_panel.h"

#include <QAction>
#include <QMainWindow>
#include <QMenuBar>

#include <algorithm>

namespace tl {

namespace {

enum KeyColumn { Key, Act, Where };

/// Every table has the same few actions, which are listed once.
void addRow(QList<QStringList>& rows, const QAction& action, const QString& where)
{
    const QStringList row{action.shortcut().toString(QKeySequence::NativeText), withoutMnemonic(action.text()), where};
    if (!row.contains(QString()) && !rows.contains(row))
        rows.append(row);
}

QList<QStringList> keysOf(const QMainWindow& window)
{
    QList<QStringList> rows;
    for (const QAction* action : window.centralWidget()->findChildren<QAction*>()) {
        if (const auto* scope = qobject_cast<const QWidget*>(action->parent()); scope != nullptr && scope->isVisible())
            addRow(rows, *action, Tr::tr("This screen"));
    }
    // Single keys come first.
    std::ranges::stable_sort(rows, {}, [](const QStringList& row) { return std::pair(row[Key].size() > 1, row[Key]); });

    for (const QAction* menu : window.menuBar()->actions()) {
        for (const QAction* action : menu->menu()->actions())
            addRow(rows, *action, Tr::tr("Anywhere"));
    }
    return rows;
}

} // namespace

void showKeys(QMainWindow& window)
{
    const QList<QStringList> rows = keysOf(window);
    const auto column = [&rows](const QString& title, KeyColumn place, int width) {
        return TableColumn{title, [rows, place](int row) { return rows[row][place]; }, width};
    };
    auto* table = new TablePanel(
        "keyList", Tr::tr("Keys"),
        {column(Tr::tr("Key"), Key, 14), column(Tr::tr("Action"), Act, 0), column(Tr::tr("Where"), Where, 12)});
    table->setRowCount(static_cast<int>(rows.size()));

    auto* dialog = new Dialog("keysDialog", Tr::tr("Keys"), &window, QDialogButtonBox::Close);
    dialog->body()->addWidget(table);
    dialog->resize(600, 560);
    dialog->open();
}

} // namespace tl

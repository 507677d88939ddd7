#include "ui/recommend/function_picker.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/table_panel.h"

namespace tl {

void pickFunctions(QWidget* parent, const std::shared_ptr<const Corpus>& corpus, const QString& step,
                   std::function<void(const QStringList&)> done)
{
    auto* table = new TablePanel(
        "allFunctions", Tr::tr("Functions"),
        {{.title = Tr::tr("Function"), .value = [corpus](int row) { return corpus->functions[row].name; }, .width = 44},
         {.title = Tr::tr("Description"),
          .value = [corpus](int row) { return corpus->functions[row].description.simplified(); }}});
    table->setRowCount(static_cast<int>(corpus->functions.size()));
    auto* dialog = new Dialog("functionDialog", Tr::tr("Pick the answer"), parent);
    dialog->body()->addWidget(wrapping(plainLabel(Tr::tr("Which functions implement “%1”?").arg(step))));
    dialog->body()->addWidget(table, 1);
    dialog->okButton()->setEnabled(false);
    QObject::connect(table->filterBox(), &QLineEdit::textChanged, dialog, [table] { table->selectFirstRow(); });
    QObject::connect(table, &TablePanel::currentRowChanged, dialog,
                     [dialog](int row) { dialog->okButton()->setEnabled(row >= 0); });
    QObject::connect(table, &TablePanel::rowActivated, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, [table, corpus, done = std::move(done)] {
        QStringList names;
        for (const int row : table->selectedRows())
            names.append(corpus->functions[row].name);
        if (!names.isEmpty())
            done(names);
    });
    dialog->resize(860, 520);
    dialog->open();
    table->filterBox()->setFocus();
}

} // namespace tl

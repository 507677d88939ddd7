#include "ui/faults/run_picker.h"

#include "core/project/runs.h"
#include "ui/faults/fault_controls.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"

#include <QComboBox>
#include <QMenu>

namespace tl {

RunPicker::RunPicker(Inquiry& inquiry) : m_inquiry(inquiry), m_runs(choiceBox("run", Tr::tr("Run"), {}, 12))
{
    auto* menu = new QMenu(this);
    const auto add = [this, menu](const QString& name, const QString& iconName, const QString& text, auto act) {
        menu->addAction(scopedAction(this, name, iconName, text, {}, act));
    };
    add("importRun", "import", Tr::tr("&Import another run…"), [this] { m_inquiry.session().requestImport(); });
    add("reloadRun", "refresh", Tr::tr("Re&load its files"), [this] { reloadFiles(m_inquiry); });
    add("chooseSourceRoot", "sources", Tr::tr("Choose the &source folder…"), [this] { m_inquiry.chooseSourceRoot(); });
    add("renameRun", {}, Tr::tr("Re&name…"), [this] { rename(); });
    add("removeRun", "remove", Tr::tr("&Remove"), [this] { remove(); });
    rowOf({labelFor(m_runs), m_runs, menuButton("more", Tr::tr("Manage runs"), menu)}, this)->setStretch(1, 1);

    connect(m_runs, &QComboBox::activated, this, [this] { m_inquiry.chooseRun(m_runs->currentData().toLongLong()); });
    connect(&inquiry, &Inquiry::optionsChanged, this, &RunPicker::showRuns);
}

void RunPicker::showRuns()
{
    m_runs->clear();
    for (const RunSummary& run : m_inquiry.runs()) {
        const QString tip = Tr::tr("%1\n%2 of %3 tests fail. Read on %4.")
                                .arg(run.name, QString::number(run.failing), QString::number(run.tests),
                                     QLocale().toString(run.imported.toLocalTime(), QLocale::ShortFormat));
        addChoice(m_runs, run.name, run.id, tip);
    }
    if (m_inquiry.localization())
        m_runs->setCurrentIndex(m_runs->findData(m_inquiry.subject().summary.id));
}

void RunPicker::rename()
{
    const RunSummary& run = m_inquiry.subject().summary;
    askText(this, Tr::tr("Rename the run"), {plainLabel(Tr::tr("Name:"))}, run.name,
            [this, id = run.id](const QString& name) {
                m_inquiry.session().edit({Tr::tr("Rename the run"), Topic::Runs,
                                          [id, name](ProjectFile& project) { renameRun(project, id, name); }});
            });
}

void RunPicker::remove()
{
    const RunSummary run = m_inquiry.subject().summary;
    m_inquiry.session().edit(
        {Tr::tr("Remove the run"), Topic::Runs, [id = run.id](ProjectFile& project) { removeRun(project, id); }});
    m_inquiry.session().notify(Tr::tr("Removed %1. Undo brings it back.").arg(run.name));
}

void reloadFiles(Inquiry& inquiry)
{
    Session& session = inquiry.session();
    session.write(
        Tr::tr("Reloading the run"), Topic::Runs,
        [id = inquiry.subject().summary.id](ProjectFile& project, const Progress& progress) {
            return reloadRun(project, id, progress).description;
        },
        [&session](const QString& description) { session.notify(description); });
}

} // namespace tl

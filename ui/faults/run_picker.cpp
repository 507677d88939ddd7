#include "ui/faults/run_picker.h"

#include "core/debugging/runs.h"
#include "core/importing/run_import.h"
#include "ui/faults/comparison_dialog.h"
#include "ui/faults/fault_controls.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMenu>

namespace tl {

RunPicker::RunPicker(FaultAnalysis& analysis) : m_analysis(analysis), m_runs(choiceBox("run", Tr::tr("Run"), {}, 12))
{
    auto* menu = new QMenu(this);
    const auto add = [this, menu](const QString& name, const QString& iconName, const QString& text, auto act) {
        QAction* action = scopedAction(this, name, iconName, text, {}, act);
        menu->addAction(action);
        return action;
    };
    add("diagnoseOther", "faults", Tr::tr("Run &another folder or command…"),
        [this] { m_analysis.session().requestDiagnosis(); });
    add("importRun", "import", Tr::tr("&Import another run…"), [this] { m_analysis.session().requestImport(); });
    m_reload = add("reloadRun", "refresh", Tr::tr("Re&load its files"), [this] { reloadFiles(m_analysis); });
    add("chooseSourceRoot", "sources", Tr::tr("Choose the &source folder…"), [this] { m_analysis.chooseSourceRoot(); });
    add("renameRun", {}, Tr::tr("Re&name…"), [this] { rename(); });
    add("removeRun", "remove", Tr::tr("&Remove"), [this] { remove(); });
    m_compare = toolButton(scopedAction(this, "compareRuns", {}, Tr::tr("Compare…"), {},
                                        [this] { (new ComparisonDialog(m_analysis, this))->open(); }),
                           Qt::ToolButtonTextOnly);
    rowOf({labelFor(m_runs), m_runs, menuButton("more", Tr::tr("Manage runs"), menu), m_compare}, this)
        ->setStretch(1, 1);

    connect(m_runs, &QComboBox::activated, this, [this] { m_analysis.chooseRun(m_runs->currentData().toLongLong()); });
    connect(&analysis, &FaultAnalysis::optionsChanged, this, &RunPicker::showRuns);
}

void RunPicker::showRuns()
{
    // Trials keep arriving while the list is open.
    if (m_runs->view()->isVisible())
        return;
    m_reload->setVisible(m_analysis.localization() && !m_analysis.subject().isOwn());
    m_compare->setVisible(m_analysis.runs().size() > 1);
    m_runs->clear();
    for (const RunSummary& run : m_analysis.runs()) {
        const QString tip = Tr::tr("%1\n%2 of %3 tests fail. Read on %4.")
                                .arg(run.name, QString::number(run.failing), QString::number(run.tests),
                                     QLocale().toString(run.imported.toLocalTime(), QLocale::ShortFormat));
        addChoice(m_runs, run.name, run.id, tip);
    }
    if (m_analysis.localization())
        m_runs->setCurrentIndex(m_runs->findData(m_analysis.subject().summary.id));
}

void RunPicker::rename()
{
    const RunSummary& run = m_analysis.subject().summary;
    askText(this, Tr::tr("Rename the run"), {plainLabel(Tr::tr("Name:"))}, run.name,
            [this, id = run.id](const QString& name) {
                m_analysis.session().edit({Tr::tr("Rename the run"), Topic::Runs,
                                           [id, name](ProjectFile& project) { renameRun(project, id, name); }});
            });
}

void RunPicker::remove()
{
    const RunSummary run = m_analysis.subject().summary;
    m_analysis.session().edit(
        {Tr::tr("Remove the run"), Topic::Runs, [id = run.id](ProjectFile& project) { removeRun(project, id); }});
    m_analysis.session().notify(Tr::tr("Removed %1. Undo brings it back.").arg(run.name));
}

void reloadFiles(FaultAnalysis& analysis)
{
    Session& session = analysis.session();
    session.write(
        Tr::tr("Reloading the run"), Topic::Runs,
        [id = analysis.subject().summary.id](ProjectFile& project, const Progress& progress) {
            return reloadRun(project, id, progress).description;
        },
        [&session](const QString& description) { session.notify(description); });
}

} // namespace tl

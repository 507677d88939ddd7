#include "ui/concepts/review_exchange_actions.h"

#include "core/base/output.h"
#include "core/reviewing/decision_file.h"
#include "core/reviewing/review_csv.h"
#include "ui/concepts/merge_dialog.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QAction>

namespace tl {

ReviewExchangeActions::ReviewExchangeActions(Session& session, QWidget* owner)
    : exportReview(
          scopedAction(owner, "exportReview", "export", Tr::tr("Export decisions as CSV…"), {}, [this] { save(); })),
      mergeReview(scopedAction(owner, "mergeReview", "import", Tr::tr("Merge a colleague's decisions…"), {},
                               [this] { read(); })),
      followFile(scopedAction(owner, "followDecisions", "file", Tr::tr("Keep decisions in a file for git…"), {},
                              [this] { follow(); })),
      unfollowFile(scopedAction(
          owner, "unfollowDecisions", {}, {}, {},
          [this] {
              m_session.write(
                  {}, Topic::Review, [](ProjectFile& project, const Progress&) { stopFollowingDecisionFile(project); },
                  [] {});
          })),
      m_session(session), m_owner(owner), m_reading(session.jobs(), owner)
{
}

// It queues behind the edits, so that the file has every decision made so far.
void ReviewExchangeActions::save()
{
    const QString path = askFileToSave(m_owner, Tr::tr("Export decisions"), u"concepts.csv"_s, u"CSV (*.csv)"_s);
    if (path.isEmpty())
        return;
    m_session.write(
        Tr::tr("Export decisions"), {},
        [path, known = m_session.snapshot()](ProjectFile& project, const Progress& progress) {
            saveSpreadsheet(path, tl::exportReview(*loadSnapshot(project, progress, known)));
        },
        [&session = m_session, path] { session.notifySaved(path); });
}

void ReviewExchangeActions::read()
{
    const QString path = askFileToOpen(m_owner, Tr::tr("Merge decisions"), u"CSV (*.csv *.tsv *.txt)"_s);
    if (path.isEmpty())
        return;
    m_reading.start(
        Tr::tr("Merge decisions"),
        [path, project = m_session.path()](const Progress&) { return planMerge(ProjectFile::open(project), path); },
        [this](MergePlan plan) {
            if (plan.conflicts.empty()) {
                merge(plan);
                return;
            }
            auto* dialog = new MergeDialog(std::move(plan), m_owner);
            QObject::connect(dialog, &QDialog::accepted, m_owner, [this, dialog] { merge(dialog->plan()); });
            dialog->open();
        });
}

// A file that exists is joined, not replaced.
void ReviewExchangeActions::follow()
{
    const QString path = askNewFile(m_owner, Tr::tr("A new file of decisions, or your team's"), u"decisions.txt"_s,
                                    Tr::tr("All files (*)"));
    if (path.isEmpty())
        return;
    m_session.write(
        {}, Topic::Review | Topic::Corpus,
        [path](ProjectFile& project, const Progress&) { return followDecisionFile(project, path); },
        [&session = m_session, path](const Warnings& warnings) {
            session.notify(warnings.empty() ? Tr::tr("The project now follows %1.").arg(path) : warnings.back().text());
        });
}

void ReviewExchangeActions::merge(const MergePlan& plan)
{
    const qint64 changes = std::ssize(plan.news.decisions) + std::ssize(plan.news.relations) +
                           std::ranges::count_if(plan.conflicts, &Conflict::takeTheirs);
    if (changes > 0)
        m_session.edit(
            {Tr::tr("Merge decisions"), Topic::Review, [plan](ProjectFile& project) { applyMerge(project, plan); }});
    m_session.notify(counted(changes, Tr::tr("Merged %1 decision."), Tr::tr("Merged %1 decisions.")));
}

} // namespace tl

#include "core/coverage/changes.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/coverage/git_diff.h"
#include "core/coverage/source_paths.h"

#include <QFileInfo>
#include <QProcess>

#include <algorithm>

namespace tl {
namespace {

QString runGit(const QString& root, const QStringList& arguments, const Progress& progress)
{
    constexpr int pollMilliseconds = 50;
    QProcess git;
    git.setStandardInputFile(QProcess::nullDevice());
    // A repository's own settings can name programs to run; none is needed here.
    git.start(u"git"_s,
              QStringList{u"-C"_s, root, u"-c"_s, u"core.quotePath=false"_s, u"-c"_s, u"core.fsmonitor=false"_s} +
                  arguments);
    if (!git.waitForStarted())
        throw Error(Tr::tr("git could not be started: %1").arg(git.errorString()));
    while (git.state() != QProcess::NotRunning && !git.waitForFinished(pollMilliseconds))
        progress.check();
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        throw Error(Tr::tr("git says: %1").arg(QString::fromUtf8(git.readAllStandardError()).section(u'\n', 0, 0)),
                    root);
    return QString::fromUtf8(git.readAllStandardOutput());
}

} // namespace

std::vector<bool> changedLines(const Run& run, const QString& sourceRoot, const QString& revision,
                               const Progress& progress)
{
    if (sourceRoot.isEmpty() || !QFileInfo(sourceRoot).isDir())
        throw Error(Tr::tr("Choose the source root first: the folder of the git working tree."), sourceRoot);
    const QStringList untracked =
        runGit(sourceRoot, {u"ls-files"_s, u"-z"_s, u"--others"_s, u"--exclude-standard"_s}, progress).split(u'\0');
    QHash<QString, LineRanges> ranges =
        changedRanges(runGit(sourceRoot,
                             {u"diff"_s, u"--unified=0"_s, u"--inter-hunk-context=0"_s, u"--relative"_s,
                              u"--no-prefix"_s, u"--no-color"_s, u"--no-ext-diff"_s, u"--no-textconv"_s,
                              u"--find-renames"_s, u"--end-of-options"_s, revision.trimmed(), u"--"_s},
                             progress));
    for (const QString& file : untracked)
        ranges.insert(file, {{1, INT_MAX}});
    ranges.remove({});

    const QStringList local = mapOntoRoot(run.files, sourceRoot, progress);
    std::vector<bool> changed;
    changed.reserve(run.lines.size());
    for (const CodeLine& line : run.lines) {
        const auto holdsLine = [&](const LineRanges& hunks) {
            const auto hunk = std::ranges::lower_bound(hunks, line.number, {}, &LineRanges::value_type::second);
            return hunk != hunks.end() && hunk->first <= line.number;
        };
        const auto ofFile = ranges.constFind(local[line.file]);
        changed.push_back(ofFile != ranges.constEnd() && holdsLine(*ofFile));
    }
    return changed;
}

} // namespace tl

#include "core/reviewing/decision_file.h"

#include "core/base/input.h"
#include "core/base/output.h"
#include "core/base/tr.h"
#include "core/reviewing/decision_lines.h"

#include <QFileInfo>
#include <QSet>

namespace tl {
namespace {

/// The path is relative to the project file, so that a checkout can move.
constexpr auto pathSetting = "decision file"_L1;
/// The lines on which the project and the file last agreed.
constexpr auto baseSetting = "decision file base"_L1;
/// What the last undoable change replaced, and with what.
constexpr auto beforeSetting = "last review before"_L1;
constexpr auto afterSetting = "last review after"_L1;

QDir folderOf(const QString& path)
{
    return QFileInfo(path).absoluteDir();
}

DecisionLines linesInSetting(const ProjectFile& project, const QString& name, const QDir& folder)
{
    return bySubject(parseDecisionLines(project.setting(name), project.path(), folder));
}

/// Colleagues share the file, so no option names another encoding for it.
QString readDecisionText(const QString& path)
try {
    return readText(path);
} catch (const Error& error) {
    if (!error.message().contains(u"--encoding"))
        throw;
    throw Error(Tr::tr("This is not UTF-8 text. Save the file as UTF-8."), path, error.line());
}

/// One reading of the file, and what it and the project should become.
struct ThreeWayMerge {
    ThreeWayMerge(const ProjectFile& project, const QString& path, bool fileWins)
        : text(readDecisionText(path)), ours(decisionLinesOf(project, folderOf(path))), merged(ours)
    {
        const DecisionLines base = linesInSetting(project, baseSetting, folderOf(path));
        const std::vector<DecisionLine> lines = parseDecisionLines(text, path, folderOf(path));
        const DecisionLines theirs = bySubject(lines);
        QSet<quint64> disputed;
        for (const DecisionLine& line : lines) {
            const DecisionLine& first = theirs.at(line.subject);
            if (line.verdict == first.verdict || !agreeOn(line.subject, ours, base))
                continue;
            disputed.insert(line.subject);
            disputedLines << first.text << line.text;
            warnings.emplace_back(
                Tr::tr("“%1” contradicts “%2”. Delete one of the two lines.").arg(line.text, first.text), path,
                line.number);
        }
        for (const quint64 subject : subjectsThatDiffer(theirs, ours)) {
            const bool isTheirChange = agreeOn(subject, ours, base) || (fileWins && theirs.contains(subject));
            if (isTheirChange && !disputed.contains(subject)) {
                toAdopt.push_back(subject);
                merged.erase(subject);
            }
        }
        // The file's spelling stands, or colleagues would keep rewriting each other's lines.
        for (const auto& [subject, line] : theirs) {
            if (agreeOn(subject, theirs, ours) || std::ranges::count(toAdopt, subject) > 0)
                merged.insert_or_assign(subject, line);
        }
    }

    /// Comments move to the top.
    QString newText() const
    {
        QString comments;
        for (const QString& line : text.split(u'\n')) {
            if (line.trimmed().startsWith(u'#'))
                comments += line + u'\n';
        }
        return comments + decisionText(merged, disputedLines);
    }

    QString text;
    DecisionLines ours;
    DecisionLines merged;
    std::vector<quint64> toAdopt;
    QStringList disputedLines;
    Warnings warnings;
};

DecisionSync sync(ProjectFile& project, const QString& path, bool fileWins)
{
    // A look needs no lock, and mostly finds nothing to do.
    if (ThreeWayMerge look(project, path, fileWins); look.toAdopt.empty() && look.newText() == look.text &&
                                                     project.setting(baseSetting) == decisionText(look.merged))
        return {false, std::move(look.warnings)};
    DecisionSync result;
    project.write([&] {
        const ThreeWayMerge merge(project, path, fileWins);
        adoptDecisions(project, merge.toAdopt, merge.ours, merge.merged);
        project.setSetting(baseSetting, decisionText(merge.merged));
        if (const QString text = merge.newText(); text != merge.text)
            saveFile(path, text.toUtf8());
        result = {!merge.toAdopt.empty(), merge.warnings};
    });
    return result;
}

Warnings offerUnionMerge(const QString& path)
{
    const QString attributes = folderOf(path).filePath(u".gitattributes"_s);
    const QString name = QFileInfo(path).fileName();
    const QString line = (name.contains(u' ') ? u"\"/%1\" merge=union"_s : u"/%1 merge=union"_s).arg(name);
    if (!QFileInfo::exists(attributes))
        saveFile(attributes, line.toUtf8() + '\n');
    else if (!peekText(attributes).contains(name))
        return {
            Error(Tr::tr("Add the line “%1”, and git merges the decisions without conflicts.").arg(line), attributes)};
    return {};
}

} // namespace

QString decisionFileOf(const ProjectFile& project)
{
    const QString path = project.setting(pathSetting);
    return path.isEmpty() ? path : QDir::cleanPath(folderOf(project.path()).absoluteFilePath(path));
}

Warnings followDecisionFile(ProjectFile& project, const QString& path)
{
    const QString file = QFileInfo(path).absoluteFilePath();
    refuseToOverwrite(file, {project.path()});
    const bool isNew = !QFileInfo::exists(file);
    if (isNew)
        saveFile(file, {});
    Warnings warnings;
    project.write([&] {
        if (isNew || decisionFileOf(project) != QDir::cleanPath(file))
            project.setSetting(baseSetting, {});
        project.setSetting(pathSetting, folderOf(project.path()).relativeFilePath(file));
        warnings = sync(project, file, true).warnings;
    });
    if (isNew)
        std::ranges::copy(offerUnionMerge(file), std::back_inserter(warnings));
    return warnings;
}

void stopFollowingDecisionFile(ProjectFile& project)
{
    project.write([&] {
        project.setSetting(pathSetting, {});
        project.setSetting(baseSetting, {});
    });
}

DecisionSync syncDecisionFile(ProjectFile& project)
try {
    const QString path = decisionFileOf(project);
    return path.isEmpty() ? DecisionSync() : sync(project, path, false);
} catch (const Error& error) {
    return {false,
            {Error(Tr::tr("The file of decisions is not followed for now. %1").arg(error.message()), error.file(),
                   error.line())}};
}

void changeUndoably(ProjectFile& project, const std::function<void()>& change)
{
    const QDir folder = folderOf(project.path());
    project.write([&] {
        DecisionLines before = decisionLinesOf(project, folder);
        change();
        DecisionLines after = decisionLinesOf(project, folder);
        const std::vector<quint64> changed = subjectsThatDiffer(before, after);
        if (changed.empty())
            return;
        const QSet<quint64> subjects(changed.begin(), changed.end());
        for (DecisionLines* lines : {&before, &after})
            std::erase_if(*lines, [&](const auto& entry) { return !subjects.contains(entry.first); });
        project.setSetting(beforeSetting, decisionText(before));
        project.setSetting(afterSetting, decisionText(after));
    });
}

void undoLastReview(ProjectFile& project)
{
    const QDir folder = folderOf(project.path());
    project.write([&] {
        const DecisionLines before = linesInSetting(project, beforeSetting, folder);
        const DecisionLines after = linesInSetting(project, afterSetting, folder);
        const DecisionLines present = decisionLinesOf(project, folder);
        std::vector<quint64> subjects = subjectsThatDiffer(before, after);
        std::erase_if(subjects, [&](quint64 subject) { return !agreeOn(subject, present, after); });
        if (subjects.empty())
            throw Error(Tr::tr("There is no review to undo."), project.path());
        adoptDecisions(project, subjects, present, before);
    });
}

} // namespace tl

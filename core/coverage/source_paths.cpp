#include "core/coverage/source_paths.h"

#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/coverage/input_files.h"
#include "core/coverage/path_index.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tl {
namespace {

bool isAbsolute(const QString& normal)
{
    return normal.startsWith(u'/') || (normal.size() > 2 && normal[1] == u':' && normal[2] == u'/');
}

QString baseName(const QString& path)
{
    return path.mid(path.lastIndexOf(u'/') + 1);
}

/// How a recorded path becomes a local one: the start that goes, and the start that takes its place.
using Rule = std::pair<QString, QString>;

struct Candidate {
    QString local;
    Rule rule;
    /// How many names, from the right, the two paths share.
    qsizetype shared = 0;
};

/// The local files that share the longest end with a recorded path.
std::vector<Candidate> candidatesFor(const QString& recorded, const QStringList& locals, const PathIndex& index)
{
    const std::vector<const PathIndex::Ending*> endings = index.endingsOf(recorded);
    if (endings.empty())
        return {};
    const qsizetype shared = std::ssize(endings);
    const auto startOf = [shared](const QString& path) {
        const QStringList names = path.split(u'/');
        return names.first(names.size() - shared).join(u'/');
    };
    const PathIndex::Ending& ending = *endings.back();
    const QString dropped = startOf(recorded);
    std::vector<Candidate> candidates;
    // In two different folders, a shared base name is no evidence, and neither is an ending that very many files have.
    constexpr std::size_t mostNamesakes = 32;
    if (dropped.isEmpty() || (shared > 1 && ending.paths.size() <= mostNamesakes)) {
        for (const int local : ending.paths)
            candidates.push_back({locals[local], {dropped, startOf(locals[local])}, shared});
    } else if (ending.whole >= 0) {
        candidates.push_back({locals[ending.whole], {dropped, {}}, shared});
    }
    return candidates;
}

using Votes = std::map<Rule, int>;

/// The candidate whose rule fits the most files; none in a tie.
std::optional<Candidate> choose(const std::vector<Candidate>& candidates, const Votes& votes)
{
    if (candidates.empty())
        return std::nullopt;
    const auto votesOf = [&](const Candidate& candidate) {
        return std::pair(votes.at(candidate.rule), candidate.rule.second.isEmpty());
    };
    const Candidate& best = *std::ranges::max_element(candidates, {}, votesOf);
    if (std::ranges::count(candidates, votesOf(best), votesOf) > 1)
        return std::nullopt;
    // Where /ci/app is the root, /ci/app/vendor/zlib is not the root as well.
    const auto& [dropped, added] = best.rule;
    for (qsizetype end = dropped.indexOf(u'/', 1); end > 0 && end < longestPath; end = dropped.indexOf(u'/', end + 1)) {
        const auto above = votes.find({dropped.left(end), added});
        if (above != votes.end() && above->second >= votes.at(best.rule))
            return std::nullopt;
    }
    return best;
}

/// Recorded files that have only their base name in common are never taken for one local file.
QStringList withoutContested(const std::vector<std::optional<Candidate>>& chosen, const Votes& votes)
{
    QHash<QString, int> claims;
    for (const std::optional<Candidate>& candidate : chosen) {
        if (candidate)
            ++claims[candidate->local];
    }
    QStringList mapped;
    for (const std::optional<Candidate>& candidate : chosen) {
        const bool isSound = candidate && (candidate->shared > 1 || candidate->rule.first.isEmpty() ||
                                           votes.at(candidate->rule) > 1 || claims[candidate->local] == 1);
        mapped.append(isSound ? candidate->local : QString());
    }
    return mapped;
}

/// Whether a recorded path is found in a folder, once some of its start is dropped.
bool holds(const QDir& folder, const QString& recorded)
{
    if (recorded.size() > longestPath)
        return false;
    for (qsizetype start = 0; start >= 0; start = recorded.indexOf(u'/', start + 1)) {
        const QString end = recorded.mid(start);
        if (QFileInfo(folder.path() + u'/' + end).isFile() ||
            QFileInfo(folder.path() + u"/src/main/java/"_s + end).isFile())
            return true;
    }
    return false;
}

} // namespace

QString normalPath(const QString& path)
{
    return QDir::cleanPath(QString(path).replace(u'\\', u'/'));
}

QString resolvedPath(const QString& folder, const QString& name)
{
    const QString normal = normalPath(name);
    return folder.isEmpty() || isAbsolute(normal) ? normal : normalPath(folder + u'/' + normal);
}

std::vector<int> filesMeantBy(const QStringList& files, const QString& path)
{
    return PathIndex(files).meantBy(normalPath(path));
}

QStringList mapOntoRoot(const QStringList& files, const QString& root, const Progress& progress)
{
    const QDir folder(QDir(root).absolutePath());
    QSet<QString> wanted;
    for (const QString& file : files)
        wanted.insert(baseName(file));
    QStringList locals;
    for (const QString& local : filesBelow(folder.path(), {}, progress)) {
        if (wanted.contains(baseName(local)))
            locals.append(folder.relativeFilePath(local));
    }
    const PathIndex index(locals);

    std::vector<std::vector<Candidate>> candidates;
    Votes votes;
    for (const QString& file : files) {
        progress.check();
        const bool isForeign = os::isSystemFile(file) && !file.startsWith(folder.path());
        candidates.push_back(isForeign ? std::vector<Candidate>() : candidatesFor(file, locals, index));
        for (const Candidate& candidate : candidates.back())
            ++votes[candidate.rule];
    }
    std::vector<std::optional<Candidate>> chosen;
    chosen.reserve(candidates.size());
    for (const std::vector<Candidate>& ofFile : candidates)
        chosen.push_back(choose(ofFile, votes));
    return withoutContested(chosen, votes);
}

QStringList locateSources(const QStringList& files, const QString& root, const Progress& progress)
{
    QStringList located = root.isEmpty() ? QStringList(files.size()) : mapOntoRoot(files, root, progress);
    for (qsizetype file = 0; file < files.size(); ++file) {
        if (!located[file].isEmpty())
            located[file] = QDir::cleanPath(QDir(root).absoluteFilePath(located[file]));
        else if (files[file].startsWith(u'/') && QFileInfo(files[file]).isFile())
            located[file] = files[file];
    }
    return located;
}

QString guessSourceRoot(const QStringList& files, const QString& start)
{
    constexpr qsizetype sampleSize = 8;
    constexpr int mostLevels = 6;
    QStringList own = files;
    own.removeIf(os::isSystemFile);
    QStringList sample;
    for (qsizetype file = 0; file < own.size(); file += 1 + own.size() / sampleSize)
        sample.append(own[file]);

    QDir folder(QDir(start).absolutePath());
    QString best;
    qsizetype mostHeld = sample.size() / 2;
    for (int level = 0; level < mostLevels && !folder.isRoot() && mostHeld < sample.size(); ++level) {
        const qsizetype held = std::ranges::count_if(sample, [&](const QString& file) { return holds(folder, file); });
        if (held > mostHeld) {
            best = folder.path();
            mostHeld = held;
        }
        folder.cdUp();
    }
    return best;
}

} // namespace tl

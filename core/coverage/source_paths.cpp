#include "core/coverage/source_paths.h"

#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/coverage/input_files.h"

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

bool endsWithPath(const QString& whole, const QString& end)
{
    return whole.size() > end.size() && whole.endsWith(end) && whole[whole.size() - end.size() - 1] == u'/';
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
std::vector<Candidate> candidatesFor(const QString& recorded, const QStringList& namesakes)
{
    std::vector<Candidate> best;
    const QStringList from = recorded.split(u'/');
    for (const QString& local : namesakes) {
        const QStringList to = local.split(u'/');
        const qsizetype shared =
            std::mismatch(from.rbegin(), from.rend(), to.rbegin(), to.rend()).first - from.rbegin();
        const Rule rule(from.first(from.size() - shared).join(u'/'), to.first(to.size() - shared).join(u'/'));
        // A shared base name in two different folders is no evidence.
        if (shared == 1 && !rule.first.isEmpty() && !rule.second.isEmpty())
            continue;
        if (!best.empty() && shared > best.front().shared)
            best.clear();
        if (best.empty() || shared == best.front().shared)
            best.push_back({local, rule, shared});
    }
    return best;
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
    for (const auto& [rule, count] : votes) {
        if (rule.second == best.rule.second && count >= votes.at(best.rule) &&
            best.rule.first.startsWith(rule.first + u'/') && !rule.first.isEmpty())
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
    const QString normal = normalPath(path);
    if (const qsizetype same = files.indexOf(normal); same >= 0)
        return {static_cast<int>(same)};
    std::vector<int> meant;
    for (qsizetype file = 0; file < files.size(); ++file) {
        if (endsWithPath(files[file], normal) || endsWithPath(normal, files[file]))
            meant.push_back(static_cast<int>(file));
    }
    return meant;
}

QStringList mapOntoRoot(const QStringList& files, const QString& root, const Progress& progress)
{
    const QDir folder(QDir(root).absolutePath());
    QHash<QString, QStringList> namesakes;
    for (const QString& file : files)
        namesakes.insert(baseName(file), {});
    for (const QString& local : filesBelow(folder.path(), {}, progress)) {
        if (const auto wanted = namesakes.find(baseName(local)); wanted != namesakes.end())
            wanted->append(folder.relativeFilePath(local));
    }

    std::vector<std::vector<Candidate>> candidates;
    Votes votes;
    for (const QString& file : files) {
        progress.check();
        const bool isForeign = os::isSystemFile(file) && !file.startsWith(folder.path());
        candidates.push_back(candidatesFor(file, isForeign ? QStringList() : namesakes[baseName(file)]));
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

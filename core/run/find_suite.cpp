#include "core/run/find_suite.h"

#include "core/base/folder_walk.h"
#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/run/runner.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QThread>

namespace tl {
namespace {

QString cacheOf(const QString& folder, const QString& runner)
{
    // Web servers and globs pass over all that lies in a hidden folder, so tests would fail in a copy below ~/.cache.
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/testloom"_s;
    const QString visible = usual.contains(u"/.") ? os::visibleCacheFolder() : QString();
    const QString base = (visible.isEmpty() ? usual : visible) + u"/suites"_s;
    QDir().mkpath(base);
    const QByteArray hash = QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha256).toHex().first(16);
    return u"%1/%2-%3"_s.arg(QDir(base).canonicalPath(), runner, QString::fromLatin1(hash));
}

std::vector<const RunnerKind*> runnersOfFolder(const QString& folder)
{
    std::vector<const RunnerKind*> fitting;
    std::ranges::copy_if(runners(), std::back_inserter(fitting),
                         [&](const RunnerKind* kind) { return !kind->usualCommand(folder).isEmpty(); });
    return fitting;
}

void sortByTestFiles(std::vector<const RunnerKind*>& kinds, const QString& folder, const Progress& progress)
{
    if (kinds.size() < 2)
        return;
    const std::vector<FoundFile> files = walkFolder(folder, {}, progress).files;
    QHash<const RunnerKind*, qsizetype> counts;
    for (const RunnerKind* kind : kinds) {
        const QRegularExpression pattern(kind->testFiles.toString());
        counts[kind] = std::ranges::count_if(files, [&](const FoundFile& file) { return file.path.contains(pattern); });
    }
    std::ranges::stable_sort(kinds, std::greater(), [&](const RunnerKind* kind) { return counts[kind]; });
}

Error noSuiteError(const QString& folder, const Progress& progress)
{
    QStringList names;
    for (const RunnerKind* kind : runners())
        names << QString::fromLatin1(kind->name);
    QStringList below;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        progress.check();
        if (!runnersOfFolder(entry.filePath()).empty())
            below << entry.fileName();
    }
    if (!below.isEmpty())
        return Error(
            Tr::tr("This folder has no tests of its own. Choose one of these inside it: %1.").arg(below.join(u", "_s)),
            folder);
    return Error(Tr::tr("No tests were found here. Choose the project's top folder, or give its test command. "
                        "The runners are: %1.")
                     .arg(names.join(u", "_s)),
                 folder);
}

} // namespace

std::vector<Suite> findSuites(const QString& folder, const QStringList& command, const QString& runner,
                              const Progress& progress)
{
    if (!QFileInfo(folder).isDir())
        throw Error(Tr::tr("This is not a folder."), folder);
    const QString root = QDir(folder).canonicalPath();
    std::vector<const RunnerKind*> kinds;
    if (!runner.isEmpty()) {
        kinds = {&runnerNamed(runner)};
    } else if (!command.isEmpty()) {
        std::ranges::copy_if(runners(), std::back_inserter(kinds),
                             [&](const RunnerKind* kind) { return kind->isStartedBy(command, root); });
    }
    if (kinds.empty())
        kinds = runnersOfFolder(root);
    sortByTestFiles(kinds, root, progress);

    std::vector<Suite> suites;
    for (const RunnerKind* kind : kinds) {
        const QString name = QString::fromLatin1(kind->name);
        if (const QStringList words = command.isEmpty() ? kind->usualCommand(root) : command; !words.isEmpty())
            suites.push_back({root, name, words, QThread::idealThreadCount(), cacheOf(root, name)});
    }
    if (suites.empty())
        throw noSuiteError(root, progress);
    return suites;
}

QString commandText(const QStringList& words)
{
    static const QRegularExpression plain(uR"(\A[\w@%+=:,./-]+\z)"_s, QRegularExpression::UseUnicodePropertiesOption);
    QStringList quoted;
    for (QString word : words)
        quoted << (word.contains(plain) ? word : u'\'' + word.replace(u"'"_s, uR"('\'')"_s) + u'\'');
    return quoted.join(u' ');
}

QStringList commandWords(const QString& text)
{
    static const QRegularExpression word(uR"re((?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|\S)+)re"_s);
    static const QRegularExpression part(uR"re('([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)|(\S))re"_s);
    static const QRegularExpression escaped(uR"re(\\(["\\]))re"_s);
    QStringList words;
    for (const QRegularExpressionMatch& found : word.globalMatch(text)) {
        QString& joined = words.emplace_back();
        for (const QRegularExpressionMatch& piece : part.globalMatch(found.captured()))
            joined += piece.captured(1) + piece.captured(2).replace(escaped, uR"(\1)"_s) + piece.captured(3) +
                      piece.captured(4);
    }
    return words;
}

} // namespace tl

#include "core/run/working_copy.h"

#include "core/base/folder_walk.h"
#include "core/base/input.h"
#include "core/base/output.h"
#include "core/base/tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

namespace tl {
namespace {

constexpr qsizetype mostCopiedFiles = 500'000;
constexpr qint64 mostCopiedGibibytes = 8;

/// A file to copy, or a link to make.
struct CopyEntry {
    QString path;
    QString linkTarget = {};
};

bool isBuildOrEnvironment(const QFileInfo& folder)
{
    const auto holds = [&](const char* name) {
        return QFileInfo::exists(folder.filePath() + u'/' + QLatin1String(name));
    };
    const QString name = folder.fileName();
    return holds("CMakeCache.txt") || holds("pyvenv.cfg") || holds("CACHEDIR.TAG") || name == u".gradle" ||
           (name == u"target" && holds("../pom.xml")) ||
           (name == u"build" && (holds("../build.gradle") || holds("../build.gradle.kts")));
}

class CopyPlan {
public:
    CopyPlan(const Suite& suite, const Progress& progress) : m_suite(suite), m_progress(progress) { list({}, false); }

    const std::vector<CopyEntry>& entries() const { return m_entries; }

private:
    /// Packages are linked one by one, so that a workspace's link to its own package stays inside the copy, and so that
    /// the caches which tools keep in node_modules are the copy's own.
    void list(const QString& below, bool holdsPackages)
    {
        m_progress.check();
        const QDir folder(m_suite.folder + u'/' + below);
        for (const QFileInfo& entry :
             folder.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
            const QString name = entry.fileName();
            const QString path = below + name;
            if (entry.isSymLink())
                addLink(path, entry);
            else if (holdsPackages && (name == u".cache" || name.startsWith(u".vite")))
                continue;
            else if (name == u".git" || (holdsPackages && !name.startsWith(u'@')))
                m_entries.push_back({path, entry.filePath()});
            else if (entry.isFile())
                addFile(path, entry.size());
            else if (entry.isDir() && !isBuildOrEnvironment(entry) &&
                     !m_suite.cache.startsWith(entry.filePath() + u'/'))
                list(path + u'/', holdsPackages || name == u"node_modules");
        }
    }

    void addLink(const QString& path, const QFileInfo& link)
    {
        const QString target = link.symLinkTarget();
        const bool isInside = (target + u'/').startsWith(m_suite.folder + u'/');
        m_entries.push_back({path, isInside ? u"./"_s + link.dir().relativeFilePath(target) : target});
    }

    void addFile(const QString& path, qint64 size)
    {
        m_entries.push_back({path});
        m_bytes += size;
        if (std::ssize(m_entries) > mostCopiedFiles || m_bytes > mostCopiedGibibytes << 30) {
            throw Error(Tr::tr("The folder is too large for a working copy. The limits are %1 files and %2 GiB.")
                            .arg(QLocale().toString(mostCopiedFiles))
                            .arg(mostCopiedGibibytes),
                        m_suite.folder);
        }
    }

    const Suite& m_suite;
    const Progress& m_progress;
    std::vector<CopyEntry> m_entries;
    qint64 m_bytes = 0;
};

void place(const CopyEntry& entry, const QString& original, const QString& copy)
{
    namespace fs = std::filesystem;
    const fs::path target = QFile(copy).filesystemFileName();
    std::error_code error;
    fs::create_directories(target.parent_path(), error);
    fs::remove_all(target, error);
    if (entry.linkTarget.isEmpty())
        fs::copy_file(QFile(original).filesystemFileName(), target, error);
    else
        fs::create_symlink(QFile(entry.linkTarget).filesystemFileName(), target, error);
    if (error && QFileInfo(original).isReadable())
        throw Error(Tr::tr("The file cannot be copied: %1").arg(QString::fromStdString(error.message())), original);
}

/// Whether writing to a path would stay inside `root`, whatever links lie on the way.
bool staysInside(const QString& path, const QString& root)
{
    return (QFileInfo(path).dir().canonicalPath() + u'/').startsWith(QDir(root).canonicalPath() + u'/');
}

} // namespace

QString workingCopyPath(const Suite& suite, int number)
{
    // Some builds take the project's name from its folder.
    return u"%1/copy-%2/%3"_s.arg(suite.cache, QString::number(number), QDir(suite.folder).dirName());
}

WorkingCopy::WorkingCopy(const Suite& suite, int number, const Progress& progress)
    : m_folder(suite.folder), m_path(workingCopyPath(suite, number))
{
    QDir().mkpath(m_path);
    const QString listPath = m_path + u".json"_s;
    const QJsonObject before =
        QFile::exists(listPath) ? QJsonDocument::fromJson(readBytes(listPath)).object() : QJsonObject();
    const CopyPlan plan(suite, progress);
    QSet<QString> planned;
    for (const CopyEntry& entry : plan.entries())
        planned.insert(entry.path);
    for (const QString& path : before.keys()) {
        if (!planned.contains(path) && staysInside(m_path + u'/' + path, m_path))
            QFile::remove(m_path + u'/' + path);
    }

    // The copy's own stamp shows a file that a tool rewrote, or that a trial left changed.
    QVariantMap stamps;
    for (const CopyEntry& entry : plan.entries()) {
        progress.report(Tr::tr("Copying the sources"), stamps.size(), planned.size());
        const QString original = m_folder + u'/' + entry.path;
        const QString copy = m_path + u'/' + entry.path;
        const auto stamp = [&]() -> QString {
            return entry.linkTarget.isEmpty() ? stampOfFile(original) + u' ' + stampOfFile(copy)
                                              : entry.linkTarget + u' ' + QFileInfo(copy).symLinkTarget();
        };
        if (before[entry.path].toString() != stamp())
            place(entry, original, copy);
        stamps.insert(entry.path, stamp());
    }
    saveFile(listPath, QJsonDocument::fromVariant(stamps).toJson(QJsonDocument::Compact));
}

void WorkingCopy::change(const QString& file, const QByteArray& text)
{
    if (!m_changed.isEmpty() && m_changed != file)
        place({m_changed}, m_folder + u'/' + m_changed, m_path + u'/' + m_changed);
    const QString copy = m_path + u'/' + file;
    if (!staysInside(copy, m_path))
        throw Error(Tr::tr("This file lies behind a link, so it cannot be changed in a working copy."), file);
    m_changed = file;
    QFile::remove(copy);
    saveFile(copy, text);
}

} // namespace tl

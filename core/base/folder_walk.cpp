// This file calls the operating system directly. QDir silently drops a name that is not UTF-8, and QFileInfo gives
// the time of the last status change only to the millisecond.

#include "core/base/folder_walk.h"

#include "core/base/path_filter.h"
#include "core/base/tr.h"

#include <QFileInfo>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

namespace tl {
namespace {

using Purpose = WalkOptions::Purpose;

/// Unlike the time of modification, that of the last status change cannot be set back.
QString stampOf(const struct stat& status)
{
    return QString::number(status.st_size) + u' ' + QString::number(status.st_ctim.tv_sec) + u'.' +
           QString::number(status.st_ctim.tv_nsec);
}

bool isPassedOver(const QString& folderName, Purpose purpose)
{
    static const QRegularExpression installed(
        uR"(^(\.(git|hg|svn|tox|venv)|node_modules|site-packages|__pycache__)$)"_s);
    static const QRegularExpression generated(
        uR"(^(\..*|CVS|bower_components|dist-packages|.*\.(egg|dist)-info|venv|vendor|third[-_]?party|_?build|)"
        uR"(cmake-build-.*|dist|target|htmlcov)$)"_s);
    return folderName.contains(installed) || (purpose == Purpose::Sources && folderName.contains(generated));
}

/// Whether a tool leaves a file of this name to say that the whole folder is its own.
bool marksGeneratedFolder(const QByteArray& name)
{
    return name == "pyvenv.cfg" || name == "CMakeCache.txt" || name == "CACHEDIR.TAG";
}

class FolderWalk {
public:
    FolderWalk(const QString& root, const WalkOptions& options, const Progress& progress)
        : m_root(root.endsWith('/') ? root : root + '/'), m_filter(root, options.excludes), m_options(options),
          m_progress(progress)
    {
    }

    FolderContent run() &&
    {
        visitFolder(m_root);
        return std::move(m_content);
    }

private:
    /// `folder` ends with a slash.
    void visitFolder(const QString& folder)
    {
        m_progress.report(m_stage);
        const auto close = [](DIR* open) { closedir(open); };
        const std::unique_ptr<DIR, decltype(close)> handle(opendir(QFile::encodeName(folder).constData()));
        if (!handle) {
            m_content.warnings.emplace_back(Tr::tr("The folder cannot be read."), folder.chopped(1));
            return;
        }
        QByteArrayList names;
        while (const dirent* entry = readdir(handle.get()))
            names.append(entry->d_name);
        if (m_options.purpose == Purpose::Sources && folder != m_root &&
            std::ranges::any_of(names, marksGeneratedFolder))
            return;
        std::ranges::sort(names);
        for (const QByteArray& name : std::as_const(names)) {
            struct stat status = {};
            if (name != "." && name != ".." &&
                fstatat(dirfd(handle.get()), name.constData(), &status, AT_SYMLINK_NOFOLLOW) == 0)
                visitEntry(folder, name, status);
        }
    }

    void visitEntry(const QString& folder, const QByteArray& encodedName, const struct stat& status)
    {
        const QString name = QFile::decodeName(encodedName);
        const QString path = folder + name;
        if (m_options.skipped.contains(path) || m_filter.excludes(path) ||
            (!S_ISREG(status.st_mode) && isPassedOver(name, m_options.purpose)))
            return;
        if (!encodedName.isValidUtf8())
            m_content.warnings.emplace_back(Tr::tr("The name is not UTF-8, so this was not read. Rename it."), path);
        else if (S_ISLNK(status.st_mode))
            visitLink(path);
        else if (S_ISDIR(status.st_mode))
            visitFolder(path + u'/');
        else if (S_ISREG(status.st_mode))
            m_content.files.push_back({path.mid(m_root.size()), stampOf(status)});
    }

    void visitLink(const QString& path)
    {
        const QFileInfo link(path);
        if (m_options.purpose == Purpose::Reports) {
            if (link.isFile())
                m_content.files.push_back({path.mid(m_root.size()), stampOfFile(path)});
        } else if (!(link.canonicalFilePath() + '/').startsWith(m_root)) {
            // A link that stays inside the folder needs no warning: the walk finds its target too.
            m_content.warnings.emplace_back(Tr::tr("The link leads out of the folder, and was not followed."), path);
        }
    }

    QString m_root;
    PathFilter m_filter;
    const WalkOptions& m_options;
    const Progress& m_progress;
    QString m_stage = Tr::tr("Looking for files");
    FolderContent m_content;
};

} // namespace

FolderContent walkFolder(const QString& folder, const WalkOptions& options, const Progress& progress)
{
    return FolderWalk(folder, options, progress).run();
}

QString stampOfFile(const QString& path)
{
    struct stat status = {};
    stat(QFile::encodeName(path).constData(), &status);
    return stampOf(status);
}

} // namespace tl

// This file calls the operating system directly. QDir silently drops a name that is not UTF-8, and QFileInfo gives
// the time of the last status change only to the millisecond.

#include "core/base/folder_walk.h"

#include "core/base/parallel.h"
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
    std::array<char, 64> text{};
    const int size = std::snprintf(text.data(), text.size(), "%lld %lld.%lld", qint64(status.st_size),
                                   qint64(status.st_ctim.tv_sec), qint64(status.st_ctim.tv_nsec));
    return QString::fromLatin1(text.data(), size);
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

/// A package may have a name such as "build" or "target".
bool isJavaPackage(const QString& folder)
{
    static const QRegularExpression package(uR"(/src/\w+/java(/\w+)+$)"_s);
    return folder.contains(package);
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

    /// The folders of one depth are read side by side.
    FolderContent run() const
    {
        const QString stage = Tr::tr("Looking for files");
        FolderContent content;
        for (QStringList folders = {m_root}; !folders.isEmpty();) {
            std::vector<Listing> listings(folders.size());
            parallelFor(listings.size(), [&](std::size_t index) {
                m_progress.report(stage);
                readFolder(folders.at(index), listings[index]);
            });
            folders.clear();
            for (Listing& listing : listings) {
                std::ranges::move(listing.files, std::back_inserter(content.files));
                std::ranges::move(listing.warnings, std::back_inserter(content.warnings));
                folders += listing.folders;
            }
        }
        std::ranges::sort(content.files, {}, &FoundFile::path);
        std::ranges::sort(content.warnings, {}, &Error::file);
        return content;
    }

private:
    struct Listing : FolderContent {
        QStringList folders;
    };

    /// `folder` ends with a slash.
    void readFolder(const QString& folder, Listing& listing) const
    {
        const auto close = [](DIR* open) { closedir(open); };
        const std::unique_ptr<DIR, decltype(close)> handle(opendir(QFile::encodeName(folder).constData()));
        if (!handle) {
            listing.warnings.emplace_back(Tr::tr("The folder cannot be read."), folder.chopped(1));
            return;
        }
        std::vector<std::pair<QByteArray, unsigned char>> entries;
        while (const dirent* entry = readdir(handle.get())) {
            entries.emplace_back(entry->d_name, entry->d_type);
            if (m_options.purpose == Purpose::Sources && marksGeneratedFolder(entries.back().first) && folder != m_root)
                return;
        }
        for (const auto& [name, type] : entries) {
            // A folder needs no stamp, so it is enough to know that it is one.
            struct stat status = {};
            status.st_mode = S_IFDIR;
            if (name != "." && name != ".." &&
                (type == DT_DIR || fstatat(dirfd(handle.get()), name.constData(), &status, AT_SYMLINK_NOFOLLOW) == 0))
                addEntry(folder, name, status, listing);
        }
    }

    void addEntry(const QString& folder, const QByteArray& encodedName, const struct stat& status,
                  Listing& listing) const
    {
        const QString name = QFile::decodeName(encodedName);
        const QString path = folder + name;
        if (m_options.skipped.contains(path) || m_filter.excludes(path) ||
            (!S_ISREG(status.st_mode) && isPassedOver(name, m_options.purpose) && !isJavaPackage(path)))
            return;
        if (!encodedName.isValidUtf8())
            listing.warnings.emplace_back(Tr::tr("The name is not UTF-8, so this was not read. Rename it."), path);
        else if (S_ISLNK(status.st_mode))
            addLink(path, listing);
        else if (S_ISDIR(status.st_mode))
            listing.folders.append(path + u'/');
        else if (S_ISREG(status.st_mode))
            listing.files.push_back({path.mid(m_root.size()), stampOf(status)});
    }

    void addLink(const QString& path, Listing& listing) const
    {
        const QFileInfo link(path);
        if (m_options.purpose == Purpose::Reports) {
            if (link.isFile())
                listing.files.push_back({path.mid(m_root.size()), stampOfFile(path)});
        } else if (!(link.canonicalFilePath() + '/').startsWith(m_root)) {
            // A link that stays inside the folder needs no warning: the walk finds its target too.
            listing.warnings.emplace_back(Tr::tr("The link leads out of the folder, and was not followed."), path);
        }
    }

    QString m_root;
    PathFilter m_filter;
    const WalkOptions& m_options;
    const Progress& m_progress;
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

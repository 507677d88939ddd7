#include "core/corpus/folder_walk.h"

#include "core/base/path_filter.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>

#include <sys/stat.h>

namespace tl {

namespace {

bool isForTools(const QFileInfo& folder)
{
    static const QRegularExpression names(
        uR"(^(\..*|CVS|node_modules|bower_components|__pycache__|(site|dist)-packages|.*\.(egg|dist)-info|venv|vendor|)"
        uR"(third[-_]?party|_?build|cmake-build-.*|dist|target|htmlcov)$)"_s);
    return folder.fileName().contains(names);
}

/// Whether a tool has marked the folder that holds this entry as its own.
bool isToolsMark(const QFileInfo& entry)
{
    static const QStringList marks = {u"pyvenv.cfg"_s, u"CMakeCache.txt"_s, u"CACHEDIR.TAG"_s};
    return marks.contains(entry.fileName());
}

class Walk {
public:
    Walk(const QString& root, const QStringList& excludes, const QSet<QString>& skipped, const Progress& progress)
        : m_root(root.endsWith('/') ? root : root + '/'), m_filter(root, excludes), m_skipped(skipped),
          m_progress(progress)
    {
    }

    FolderContent run()
    {
        for (m_waiting = {m_root}; !m_waiting.isEmpty();) {
            m_progress.report(Tr::tr("Looking for files"));
            const QString folder = m_waiting.takeLast();
            const QFileInfoList entries =
                QDir(folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Unsorted);
            if (entries.isEmpty() && !QDir(folder).isReadable())
                m_content.warnings.emplace_back(Tr::tr("The folder cannot be read."), folder);
            if (folder == m_root || std::ranges::none_of(entries, isToolsMark))
                std::ranges::for_each(entries, [this](const QFileInfo& entry) { visit(entry); });
        }
        std::ranges::sort(m_content.files, {}, &FoundFile::path);
        std::ranges::sort(m_content.warnings, {}, &Error::file);
        return std::move(m_content);
    }

private:
    void visit(const QFileInfo& entry)
    {
        const QString path = entry.filePath();
        if (m_skipped.contains(path) || m_filter.excludes(path) || (entry.isDir() && isForTools(entry)))
            return;
        if (entry.isSymLink()) {
            // What a link leads to inside the folder is met under its own name.
            if (!(entry.canonicalFilePath() + '/').startsWith(m_root))
                m_content.warnings.emplace_back(Tr::tr("The link leads out of the folder, and was not followed."),
                                                path);
        } else if (entry.isDir()) {
            m_waiting.append(path);
        } else if (entry.isFile()) {
            m_content.files.push_back({path.mid(m_root.size()), stampOfFile(path)});
        }
    }

    QString m_root;
    PathFilter m_filter;
    const QSet<QString>& m_skipped;
    const Progress& m_progress;
    QStringList m_waiting;
    FolderContent m_content;
};

} // namespace

FolderContent walkFolder(const QString& folder, const QStringList& excludes, const QSet<QString>& skipped,
                         const Progress& progress)
{
    return Walk(folder, excludes, skipped, progress).run();
}

QString stampOfFile(const QString& path)
{
    // Unlike the time of modification, that of the last status change cannot be set back.
    struct stat status = {};
    stat(QFile::encodeName(path).constData(), &status);
    return QString::number(status.st_size) + ' ' + QString::number(status.st_ctim.tv_sec) + '.' +
           QString::number(status.st_ctim.tv_nsec);
}

} // namespace tl

#include "core/coverage/input_files.h"

#include "core/base/folder_walk.h"
#include "core/base/input.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace tl {
namespace {

const formats::Format* formatOfNamed(const QString& path, const QString& encoding, bool resultsOnly)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(Tr::tr("There is no such file or folder."), path);
    if (!info.isFile())
        throw Error(Tr::tr("This is a pipe or a device. Save its content to a file first."), path);
    const formats::Sample sample = formats::sampleOf(path, encoding);
    const formats::Format* format = formats::intendedFormatOf(sample);
    if (format && (!resultsOnly || format->kind == RunFileKind::Results))
        return format;
    if (sample.text.isEmpty())
        throw Error(Tr::tr("The file is empty."), path);
    // An encoding that is not the file's is the likeliest cause, and has a message of its own.
    if (sample.bytes.contains(QByteArrayView("t\0e\0s\0t", 7)))
        LineReader(path, encoding).next();
    if (resultsOnly)
        throw Error(Tr::tr("These are not results. Testloom reads JUnit XML, and tables with the header test,outcome."),
                    path);
    throw Error(Tr::tr("This is neither coverage nor results. Testloom reads lcov, coverage.py, gcov JSON, JaCoCo XML, "
                       "Cobertura XML, Go profiles, GZoltar, TCM, JUnit XML, and tables with the header "
                       "test,outcome,file:line,…"),
                path);
}

class Finder {
public:
    Finder(const RunRequest& request, Warnings& warnings, const Progress& progress)
        : m_request(request), m_warnings(warnings), m_progress(progress)
    {
    }

    std::vector<RunInput> find() &&
    {
        checkEncoding(m_request.encoding);
        for (const QString& path : m_request.paths)
            addPath(path, false);
        for (const QString& path : m_request.results)
            addPath(path, true);
        dropExportedDatabases();
        return std::move(m_inputs);
    }

private:
    void addPath(const QString& path, bool resultsOnly)
    {
        if (!QFileInfo(path).isDir()) {
            add(path, formatOfNamed(path, m_request.encoding, resultsOnly), true);
            return;
        }
        const QStringList files = filesBelow(path, m_request.excludes, m_progress, &m_warnings);
        for (qsizetype index = 0; index < files.size(); ++index) {
            m_progress.report(Tr::tr("Looking for coverage"), index, files.size());
            try {
                const formats::Format* format = formats::formatOf(formats::sampleOf(files[index], m_request.encoding));
                if (format && (!resultsOnly || format->kind == RunFileKind::Results))
                    add(files[index], format, false);
            } catch (const Error& error) {
                m_warnings.push_back(error);
            }
        }
    }

    void add(const QString& path, const formats::Format* format, bool named)
    {
        const QString identity = QFileInfo(path).canonicalFilePath();
        if (const auto known = m_indexes.constFind(identity); known != m_indexes.constEnd()) {
            m_inputs[*known].named |= named;
            return;
        }
        m_indexes.insert(identity, m_inputs.size());
        m_inputs.push_back({stampOf(path), format, named});
    }

    /// coverage.py's JSON with contexts says all that the database beside it does, under other paths.
    void dropExportedDatabases()
    {
        const auto folderOf = [](const RunInput& input) { return QFileInfo(input.stamp.path).absolutePath(); };
        QHash<QString, qint64> exported;
        for (const RunInput& input : m_inputs) {
            if (input.format == &formats::coveragePyJson && peekBytes(input.stamp.path).contains("\"contexts\""))
                exported.insert(folderOf(input), input.stamp.modified);
        }
        QSet<QString> stale;
        std::erase_if(m_inputs, [&](const RunInput& input) {
            if (input.format != &formats::coveragePyDatabase || !exported.contains(folderOf(input)))
                return false;
            // Copying a folder can put its files' times in any order, but not far apart.
            constexpr qint64 copyingMilliseconds = 2000;
            if (exported[folderOf(input)] + copyingMilliseconds >= input.stamp.modified)
                return true;
            stale.insert(folderOf(input));
            return false;
        });
        std::erase_if(m_inputs, [&](const RunInput& input) {
            return input.format == &formats::coveragePyJson && stale.contains(folderOf(input));
        });
    }

    const RunRequest& m_request;
    Warnings& m_warnings;
    const Progress& m_progress;
    std::vector<RunInput> m_inputs;
    QHash<QString, std::size_t> m_indexes;
};

} // namespace

QStringList filesBelow(const QString& folder, const QStringList& excludes, const Progress& progress, Warnings* warnings)
{
    const QDir root(folder);
    const FolderContent content = walkFolder(root.path(), {WalkOptions::Purpose::Reports, excludes}, progress.silent());
    if (warnings)
        std::ranges::copy(content.warnings, std::back_inserter(*warnings));
    QStringList files;
    for (const FoundFile& file : content.files)
        files.append(root.filePath(file.path));
    return files;
}

std::vector<RunInput> findRunInputs(const RunRequest& request, Warnings& warnings, const Progress& progress)
{
    return Finder(request, warnings, progress).find();
}

FileStamp stampOf(const QString& path)
{
    const QFileInfo info(path);
    return {path, info.exists() ? info.size() : -1, info.lastModified().toMSecsSinceEpoch()};
}

} // namespace tl

#include "core/run/recording_log.h"

#include "core/base/folder_walk.h"
#include "core/base/json_lines.h"
#include "core/base/tr.h"
#include "core/run/journal.h"

#include <QFileInfo>

namespace tl {
namespace {

/// A new file counts only if it is of a kind that the folder had, because tests may leave logs and the like behind.
bool isSameFolder(const QJsonObject& before, const QJsonObject& now)
{
    QSet<QString> endings;
    for (auto file = before.begin(); file != before.end(); ++file) {
        if (now[file.key()] != file.value())
            return false;
        endings.insert(QFileInfo(file.key()).suffix());
    }
    return std::ranges::all_of(now.keys(), [&](const QString& path) {
        return before.contains(path) || !endings.contains(QFileInfo(path).suffix());
    });
}

} // namespace

RecordingLog::RecordingLog(const Suite& suite, const Progress& progress) : m_file(suite.cache + u"/recording.jsonl"_s)
{
    QJsonObject stamps;
    for (const FoundFile& file : walkFolder(suite.folder, {}, progress).files)
        stamps[file.path] = file.stamp;
    const QJsonArray command = QJsonArray::fromStringList(suite.command);
    if (!m_file.open(QIODevice::ReadWrite))
        throw Error(m_file.errorString(), m_file.fileName());
    const QJsonObject header = QJsonDocument::fromJson(m_file.readLine()).object();
    if (header[u"command"] != command || !isSameFolder(header[u"files"].toObject(), stamps)) {
        m_file.resize(0);
        m_file.write(jsonLine({{u"command"_s, command}, {u"files"_s, stamps}}));
    }
}

void RecordingLog::replay(const std::function<void(const RecordedTest&)>& visit)
{
    // A crash may have cut the last line off.
    qint64 end = m_file.pos();
    for (QByteArray line; (line = m_file.readLine()).endsWith('\n'); end += line.size())
        visit(testOfEvent(QJsonDocument::fromJson(line).object()));
    m_file.resize(end);
    m_file.seek(end);
}

void RecordingLog::append(const RecordedTest& test)
{
    m_file.write(jsonLine(endEventOf(test)));
    m_file.flush();
}

} // namespace tl

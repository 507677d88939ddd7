#include "core/run/journal.h"

#include "core/base/json_lines.h"
#include "core/base/tr.h"
#include "core/coverage/results.h"

#include <QDir>

namespace tl {
namespace {

void addLinesOfEvent(LinesByFile& lines, const QJsonObject& event)
{
    const QJsonObject files = event["lines"_L1].toObject();
    for (auto file = files.begin(); file != files.end(); ++file) {
        std::vector<LineCount>& known = lines[file.key()];
        // A line that ran more than once is [N, COUNT] where the tool counts.
        for (const auto& line : file.value().toArray()) {
            known.push_back(line.isArray()
                                ? LineCount{line.toArray().at(0).toInt(), quint32(line.toArray().at(1).toInteger())}
                                : LineCount{line.toInt()});
        }
    }
}

void addEvent(RecordedTest& test, const QJsonObject& event)
{
    test.name = event["test"_L1].toString();
    test.outcome = outcomeOfWord(event["outcome"_L1].toString()).value_or(Outcome::Unknown);
    test.failure = event["failure"_L1].toString(test.failure);
    test.seconds = event["seconds"_L1].toDouble();
    test.timedOut = event["timedOut"_L1].toBool();
    test.file = event["file"_L1].toString(test.file);
    test.line = event["line"_L1].toInt(test.line);
    addLinesOfEvent(test.lines, event);
}

} // namespace

Journal::Journal()
{
    if (!m_folder.isValid())
        throw Error(Tr::tr("No temporary folder can be made: %1").arg(m_folder.errorString()));
}

Journal::News Journal::read()
{
    News news;
    for (const QFileInfo& info : QDir(folder()).entryInfoList({u"*.jsonl"_s}, QDir::Files, QDir::Name)) {
        qint64& position = m_readBytes[info.fileName()];
        QFile file(info.filePath());
        if (info.size() == position || !file.open(QIODevice::ReadOnly) || !file.seek(position))
            continue;
        // A line without its end is still being written.
        for (QByteArray line; position < info.size() && (line = file.readLine()).endsWith('\n');
             position += line.size())
            take(QJsonDocument::fromJson(line).object(), info.filePath(), news);
    }
    return news;
}

void Journal::take(const QJsonObject& event, const QString& file, News& news)
{
    const QString name = event["test"_L1].toString();
    if (name.isEmpty()) {
        news.others.push_back(event);
        return;
    }
    OpenTest& open = m_open[name];
    if (!open.timer.isValid()) {
        open.journalFile = file;
        open.timer.start();
    }
    addEvent(open.test, event);
    if (event["event"_L1] == "end"_L1)
        news.ended.push_back(std::move(m_open.extract(name).mapped().test));
}

QJsonObject endEventOf(const RecordedTest& test)
{
    QJsonObject files;
    for (const auto& [file, lines] : test.lines.asKeyValueRange()) {
        files[file] = jsonArrayOf(lines, [](const LineCount& line) {
            return line.count == 1 ? QJsonValue(line.number) : QJsonArray{line.number, qint64(line.count)};
        });
    }
    return {{u"event"_s, u"end"_s},       {u"test"_s, test.name},       {u"outcome"_s, wordOfOutcome(test.outcome)},
            {u"failure"_s, test.failure}, {u"seconds"_s, test.seconds}, {u"timedOut"_s, test.timedOut},
            {u"file"_s, test.file},       {u"line"_s, test.line},       {u"lines"_s, files}};
}

RecordedTest testOfEvent(const QJsonObject& event)
{
    RecordedTest test;
    addEvent(test, event);
    return test;
}

} // namespace tl

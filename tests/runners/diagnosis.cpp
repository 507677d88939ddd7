#include "runners/diagnosis.h"

#include "core/base/folder_walk.h"
#include "core/run/find_suite.h"

#include <QDirIterator>
#include <QJsonArray>

namespace tl::testing {
namespace {

QStringList everythingIn(const QString& folder)
{
    QStringList entries;
    for (QDirIterator walk(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
         walk.hasNext();) {
        const QFileInfo entry = walk.nextFileInfo();
        entries << entry.filePath() + (entry.isFile() ? ' ' + stampOfFile(entry.filePath()) : QString());
    }
    entries.sort();
    return entries;
}

QString placeOf(const QJsonValue& line)
{
    return line["file"].toString() + ':' + QString::number(line["line"].toInt());
}

} // namespace

CliResult ScratchSuite::diagnose(const QStringList& arguments, const QMap<QString, QString>& variables) const
{
    return run("diagnose", QStringList{"--budget", "0"} + arguments, variables);
}

CliResult ScratchSuite::run(const QString& command, const QStringList& arguments,
                            QMap<QString, QString> variables) const
{
    variables["XDG_CACHE_HOME"] = m_cache.path();
    const QStringList before = everythingIn(path());
    CliResult result = runCli(QStringList{command, path(), "--json"} + arguments, variables);
    [&] { QCOMPARE(everythingIn(path()), before); }();
    return result;
}

Suite ScratchSuite::suite(const QStringList& command) const
{
    Suite found = findSuites(path(), command).front();
    found.cache = m_cache.path("testloom/suites/" + QFileInfo(found.cache).fileName());
    return found;
}

QStringList outcomesOf(const CliResult& diagnosis)
{
    QStringList outcomes;
    for (const QJsonValue test : diagnosis.json()["tests"].toArray())
        outcomes << test["name"].toString() + ": " + (test["flaky"].toBool() ? "flaky" : test["outcome"].toString());
    outcomes.sort();
    return diagnosis.status == 0 ? outcomes : QStringList{diagnosis.err};
}

QStringList outcomesOf(const TrialResult& result)
{
    QStringList outcomes;
    for (const RecordedTest& test : result.tests)
        outcomes << test.name + (isFailing(test.outcome) ? ": fail" : ": pass");
    outcomes.sort();
    return outcomes;
}

QString firstSuspects(const CliResult& diagnosis)
{
    const QJsonArray lines = diagnosis.json()["lines"].toArray();
    QStringList first;
    for (const QJsonValue line : lines) {
        if (line["rank"] == lines.first()["rank"])
            first << placeOf(line) + " in " + line["function"].toString();
    }
    return diagnosis.status == 0 ? first.join(", ") : diagnosis.err;
}

QJsonObject rankedLine(const CliResult& diagnosis, const QString& place)
{
    for (const QJsonValue line : diagnosis.json()["lines"].toArray()) {
        if (placeOf(line) == place)
            return line.toObject();
    }
    return {};
}

QJsonObject testNamed(const CliResult& diagnosis, const QString& name)
{
    for (const QJsonValue test : diagnosis.json()["tests"].toArray()) {
        if (test["name"] == name)
            return test.toObject();
    }
    return {};
}

} // namespace tl::testing

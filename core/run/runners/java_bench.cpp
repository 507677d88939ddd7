#include "core/run/runners/java_bench.h"

#include "core/base/input.h"
#include "core/base/json_lines.h"
#include "core/base/output.h"
#include "core/base/tr.h"
#include "core/run/runners/java_agent.h"
#include "core/run/trial_server.h"
#include "core/run/working_copy.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace tl::java {
namespace {

/// Tests write beside their classes, so each bench has its own copy of what the recording built.
QString copyOfBuild(const Suite& suite, int number)
{
    namespace fs = std::filesystem;
    const auto pathOf = [](const QString& path) { return QFile(path).filesystemFileName(); };
    QString copy = workingCopyPath(suite, number + 1);
    std::error_code error;
    fs::remove_all(pathOf(copy), error);
    QDir().mkpath(copy);
    fs::copy(pathOf(workingCopyPath(suite)), pathOf(copy),
             fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
    if (error)
        throw Error(Tr::tr("The file cannot be copied: %1").arg(QString::fromStdString(error.message())), copy);
    return copy;
}

/// Gives the paths in a launch the bench's copy in place of the recording's.
QJsonObject readLaunch(const QString& path, const QString& from, const QString& to)
{
    const auto inJson = [](const QString& text) {
        return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(2).chopped(2);
    };
    // Parsing first gives both texts the same escapes.
    const QByteArray text = jsonLine(parseJson(readBytes(path), path).object());
    return QJsonDocument::fromJson(QByteArray(text).replace(inJson(from), inJson(to))).object();
}

/// Leaves out what is about the build tool, coverage, modules and memory.
QStringList optionsOf(const QJsonObject& launch)
{
    static const QRegularExpression kept(
        uR"(^(-D(?!org\.gradle|jdk\.module|java\.security\.manager=.*gradle)|-Xss|--enable-)"
        uR"(|--add-(opens|exports)=(java|jdk)\.|-javaagent:(?!.*(jacoco|/agent/agent\.jar))))"_s);
    return launch["options"_L1].toVariant().toStringList().filter(kept);
}

class Bench : public TrialBench {
public:
    Bench(const Suite& suite, int number)
    {
        const QString copy = copyOfBuild(suite, number);
        std::map<QString, QJsonObject> launches;
        QStringList everyPath;
        for (const QFileInfo& tests : QDir(launchesPath(suite)).entryInfoList({u"*.tests"_s}, QDir::Files)) {
            const QString name = tests.baseName();
            QJsonObject& launch = launches[name];
            launch = readLaunch(tests.dir().filePath(name + u".json"_s), workingCopyPath(suite), copy);
            launch["tests"_L1] = tests.filePath();
            everyPath << pathOf(launch, "classPath"_L1) << pathOf(launch, "compilePath"_L1);
            readJsonLines(tests.filePath(), {}, [&](const JsonRecord& test) {
                m_launchOfTest.insert(test.object["test"_L1].toString(), name);
            });
        }
        for (auto& [name, launch] : launches) {
            // The changed file may belong to another module, and need what only that is compiled with.
            QStringList compilePath = pathOf(launch, "classPath"_L1) + everyPath;
            compilePath.removeDuplicates();
            launch["compilePath"_L1] = QJsonArray::fromStringList(compilePath);
            const QString path = u"%1-%2.json"_s.arg(copy, name);
            saveFile(path, jsonLine(launch));
            m_servers.try_emplace(name, serverOf(suite, copy, launch, path));
        }
    }

    TrialResult run(const TrialRequest& trial, const Progress& progress) override
    {
        std::map<QString, QStringList> testsByLaunch;
        for (const QString& test : trial.tests) {
            if (m_launchOfTest.contains(test))
                testsByLaunch[m_launchOfTest[test]] << test;
        }
        TrialResult result;
        for (const auto& [name, tests] : testsByLaunch) {
            TrialResult part =
                m_servers.at(name).run({trial.file, trial.text, tests, trial.timeLimitSeconds}, progress);
            if (!part.isBuilt)
                return part;
            std::ranges::move(part.tests, std::back_inserter(result.tests));
            if (std::ranges::any_of(result.tests, &RecordedTest::timedOut))
                break;
        }
        return result;
    }

private:
    static QStringList pathOf(const QJsonObject& launch, QLatin1StringView key)
    {
        return launch[key].toVariant().toStringList();
    }

    static ChildProcess serverOf(const Suite& suite, const QString& copy, const QJsonObject& launch,
                                 const QString& launchPath)
    {
        // The heap leaves room for the rest of the process within trialMemoryLimit. Classes live too briefly for the
        // optimising compiler, and the quick one needs more stack.
        const QStringList own{u"-ea"_s,
                              u"-Xmx1536m"_s,
                              u"-XX:+UseSerialGC"_s,
                              u"-XX:TieredStopAtLevel=1"_s,
                              u"-javaagent:"_s + agentPath(suite),
                              u"-cp"_s,
                              agentPath(suite),
                              u"testloom.boot.Agent"_s,
                              launchPath};
        ChildProcess process{.words = QStringList{launch["java"_L1].toString(), u"-Xss4m"_s} + optionsOf(launch) + own,
                             .environment = agentEnvironment(suite, copy),
                             .folder = launch["folder"_L1].toString()};
        const QVariantMap variables = launch["environment"_L1].toObject().toVariantMap();
        for (const auto& [name, value] : variables.asKeyValueRange())
            process.environment.insert(name, value.toString());
        // The launch's options include these.
        process.environment.remove(u"JAVA_TOOL_OPTIONS"_s);
        process.environment.insert(u"TESTLOOM_TRIALS"_s, u"1"_s);
        return process;
    }

    QHash<QString, QString> m_launchOfTest;
    std::map<QString, TrialServer> m_servers;
};

} // namespace

std::unique_ptr<TrialBench> openBench(const Suite& suite, int number, const Progress&)
{
    return std::make_unique<Bench>(suite, number);
}

} // namespace tl::java

#include "core/run/runners/java_agent.h"

#include "core/base/input.h"
#include "core/base/json_lines.h"
#include "core/base/tr.h"

#include <QDataStream>
#include <QDirIterator>

namespace tl::java {
namespace {

QString jdkProgram(const QString& name)
{
    const QString home = qEnvironmentVariable("JAVA_HOME");
    return requireProgram(home.isEmpty() ? name : home + u"/bin/"_s + name, {}, u"sudo apt install default-jdk"_s);
}

} // namespace

QString repositoryPath(const Suite& suite)
{
    return suite.cache + u"/repository"_s;
}

QString asmPath(const Suite& suite)
{
    return u"%1/org/ow2/asm/asm/%2/asm-%2.jar"_s.arg(repositoryPath(suite), asmVersion);
}

QString agentPath(const Suite& suite)
{
    return suite.cache + u"/agent/agent.jar"_s;
}

QString launchesPath(const Suite& suite)
{
    return suite.cache + u"/launches"_s;
}

void buildAgent(const Suite& suite, const QString& sources, Recorder& recorder)
{
    const QFileInfo jar(agentPath(suite));
    QStringList files;
    bool isCurrent = jar.exists();
    for (QDirIterator walk(sources, {u"*.java"_s}, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        files << walk.next();
        isCurrent = isCurrent && walk.fileInfo().lastModified() <= jar.lastModified();
    }
    if (isCurrent)
        return;
    const QString classes = jar.path() + u"/classes"_s;
    jar.dir().removeRecursively();
    QDir().mkpath(classes);
    const QString advice = Tr::tr("Testloom's agent needs a JDK of version 8 or later. JAVA_HOME chooses it.");
    // The tests may run on an older Java than the build does.
    recorder.build(
        {QStringList{jdkProgram(u"javac"_s), u"-J-XX:TieredStopAtLevel=1"_s, u"-source"_s, u"8"_s, u"-target"_s, u"8"_s,
                     u"-Xlint:-options"_s, u"-proc:none"_s, u"-cp"_s, asmPath(suite), u"-d"_s, classes} +
         files},
        advice);
    recorder.build({{jdkProgram(u"jar"_s), u"cfm"_s, jar.filePath(), sources + u"/MANIFEST.MF"_s, u"-C"_s, classes,
                     u"testloom/boot"_s}},
                   advice);
}

QProcessEnvironment agentEnvironment(const Suite& suite, const QString& copy)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert(u"TESTLOOM_INHERITED"_s, variables.keys().join(u'='));
    variables.insert(u"TESTLOOM_AGENT"_s, agentPath(suite));
    variables.insert(u"TESTLOOM_ASM"_s, asmPath(suite));
    variables.insert(u"TESTLOOM_FOLDER"_s, copy);
    variables.insert(u"TESTLOOM_LAUNCHES"_s, launchesPath(suite));
    return variables;
}

void salvage(RecordedTest& test, const QString& journalFile)
{
    const QString base = journalFile.section(u'.', 0, -2);
    if (const QString path = base + u".stack"_s; QFile::exists(path)) {
        if (const QJsonDocument saved = parseJson(readBytes(path), path); saved["test"_L1] == test.name) {
            // The innermost frames come first, and it is the end of a long text that is shown.
            constexpr int keptFrames = 50;
            test.failure = saved["stack"_L1].toString().section(u'\n', 0, keptFrames);
        }
    }
    QFile log(base + u".probes"_s);
    if (!log.open(QIODevice::ReadOnly))
        return;
    std::vector<std::pair<QString, int>> places;
    readJsonLines(base + u".index"_s, {}, [&](const JsonRecord& probed) {
        const QString file = probed.text(u"file"_s);
        for (const auto& line : probed.value(u"lines"_s).toArray())
            places.emplace_back(file, line.toInt());
    });
    QDataStream stream(&log);
    quint32 count = 0;
    for (stream >> count; count > 0; --count) {
        quint32 probe = 0;
        stream >> probe;
        const auto& [file, line] = places.at(probe);
        if (std::ranges::count(test.lines[file], line, &LineCount::number) == 0)
            test.lines[file].push_back({line});
    }
}

} // namespace tl::java

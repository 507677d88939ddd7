#include "core/run/runners/java_runners.h"

#include "core/base/tr.h"
#include "core/run/find_suite.h"
#include "core/run/plugin_files.h"
#include "core/run/plugin_run.h"
#include "core/run/runners/java_agent.h"
#include "core/run/runners/java_bench.h"
#include "core/run/working_copy.h"

#include <QDir>
#include <QRegularExpression>

namespace tl {
namespace java {
namespace {

constexpr QStringView testFiles = uR"((^|/)src/test/.*\.(java|kt|groovy)$|(Tests?|TestCase)\.java$)";

/// Maven or Gradle.
struct BuildTool {
    QString program;
    QString wrapper;
    QString package;
    QStringList buildFiles;

    QString programOf(const QString& folder) const
    {
        return QFileInfo(folder + u'/' + wrapper).isExecutable() ? u"./"_s + wrapper : program;
    }

    QStringList usualCommand(const QString& folder) const
    {
        const auto isThere = [&](const QString& name) { return QFile::exists(folder + u'/' + name); };
        return std::ranges::any_of(buildFiles, isThere) ? QStringList{programOf(folder), u"test"_s} : QStringList();
    }

    /// The word that starts it; empty if there is none.
    QString wordIn(const QStringList& command) const
    {
        return command.filter(QRegularExpression(u"(^|/)(%1|%2)$"_s.arg(program, wrapper))).value(0);
    }

    QString require(const Suite& suite) const
    {
        const QString word = wordIn(suite.command);
        return requireProgram(word.isEmpty() ? programOf(suite.folder) : word, suite.folder,
                              u"sudo apt install "_s + package);
    }
};

BuildTool maven()
{
    return {u"mvn"_s, u"mvnw"_s, u"maven"_s, {u"pom.xml"_s}};
}

BuildTool gradle()
{
    return {u"gradle"_s,
            u"gradlew"_s,
            u"gradle"_s,
            {u"build.gradle"_s, u"build.gradle.kts"_s, u"settings.gradle"_s, u"settings.gradle.kts"_s}};
}

void prepend(QProcessEnvironment& variables, const QString& name, const QString& options)
{
    variables.insert(name, (options + u' ' + variables.value(name)).trimmed());
}

/// The suite's command in a fresh working copy, with the agent's variables.
ChildProcess processOf(const Suite& suite, const BuildTool& tool, const Recorder& recorder)
{
    tool.require(suite);
    const WorkingCopy copy(suite, 0, recorder.progress());
    ChildProcess process{.words = {}, .environment = agentEnvironment(suite, copy.path()), .folder = copy.path()};
    const QRegularExpression folder(u"(^|=|^-\\w)\\K%1(?=/|$)"_s.arg(QRegularExpression::escape(suite.folder)));
    for (QString word : suite.command) {
        if (const QRegularExpressionMatch found = folder.match(word); found.hasMatch())
            word.replace(found.capturedStart(), found.capturedLength(), copy.path());
        process.words << word;
    }
    return process;
}

/// Has the build tool fetch ASM, so that the user's mirrors and proxies apply.
void fetchAsm(const Suite& suite, const BuildTool& tool, ChildProcess process, const QStringList& arguments,
              Recorder& recorder)
{
    if (QFile::exists(asmPath(suite)))
        return;
    const QString word = tool.wordIn(process.words);
    process.words = QStringList{word.isEmpty() ? tool.programOf(suite.folder) : word} + arguments;
    prepend(process.environment, u"JAVA_TOOL_OPTIONS"_s, u"-XX:TieredStopAtLevel=1"_s);
    recorder.build(process, Tr::tr("Testloom needs the package %1 from Maven Central, once for each folder. "
                                   "Check that the build tool starts and can fetch it, or put its jar here: %2")
                                .arg(u"org.ow2.asm:asm:"_s + asmVersion.toString(), asmPath(suite)));
}

void runWithAgent(const Suite& suite, const QString& plugin, const ChildProcess& process, Recorder& recorder)
{
    buildAgent(suite, plugin, recorder);
    if (recorder.selection().isWholeSuite())
        QDir(launchesPath(suite)).removeRecursively();
    QDir().mkpath(launchesPath(suite));
    const QString advice = Tr::tr("Check that this works in the folder: %1\nIf the folder is one module of a larger "
                                  "build, choose the top folder of that.")
                               .arg(commandText(suite.command));
    try {
        recordThroughPlugin({.process = process, .advice = advice, .salvage = salvage, .ignoresFailures = true},
                            recorder);
    } catch (const Error& error) {
        throw Error(QString(error.message()).replace(process.folder, suite.folder));
    }
}

/// The options that name Maven's settings files, with their values.
QStringList settingsOptionsOf(const QStringList& command)
{
    static const QRegularExpression option(u"^(-g?s|--(global-)?settings)(=|$)"_s);
    QStringList options;
    for (qsizetype i = 0; i < command.size(); ++i) {
        if (command[i].contains(option))
            options << command.mid(i, command[i].contains(u'=') ? 1 : 2);
    }
    return options;
}

/// All goes through variables, which reach Maven through a script too, and which a POM's argLine cannot replace.
void recordMaven(const Suite& suite, Recorder& recorder)
{
    ChildProcess process = processOf(suite, maven(), recorder);
    const QString plugin = unpackPlugin(suite, u"java"_s);
    prepend(process.environment, u"MAVEN_OPTS"_s,
            u"-Djacoco.skip=true -Dmaven.install.skip=true -Dmaven.deploy.skip=true"_s);
    fetchAsm(suite, maven(), process,
             settingsOptionsOf(process.words) + QStringList{u"-B"_s, u"-q"_s, u"-f"_s, plugin + u"/asm/pom.xml"_s,
                                                            u"-Dmaven.repo.local="_s + repositoryPath(suite),
                                                            u"-DasmVersion="_s + asmVersion.toString(), u"validate"_s},
             recorder);
    prepend(process.environment, u"JAVA_TOOL_OPTIONS"_s, u"\"-javaagent:%1\""_s.arg(agentPath(suite)));
    if (!maven().wordIn(process.words).isEmpty())
        process.words << u"-B"_s;
    runWithAgent(suite, plugin, process, recorder);
}

void recordGradle(const Suite& suite, Recorder& recorder)
{
    if (gradle().wordIn(suite.command).isEmpty())
        throw Error(Tr::tr("Testloom cannot add its options to this command. Give the one that starts Gradle itself, "
                           "such as: %1")
                        .arg(gradle().programOf(suite.folder) + u" test"_s));
    ChildProcess process = processOf(suite, gradle(), recorder);
    const QString plugin = unpackPlugin(suite, u"java"_s);
    // A daemon would keep running a test that hangs, and outlive us.
    const QString noDaemon = u"--no-daemon"_s;
    fetchAsm(suite, gradle(), process,
             {noDaemon, u"-q"_s, u"-p"_s, plugin + u"/asm"_s, u"-PasmVersion="_s + asmVersion.toString(),
              u"-PasmFolder="_s + QFileInfo(asmPath(suite)).path(), u"fetch"_s},
             recorder);
    process.words.removeAll(u"--daemon"_s);
    process.words.removeAll(u"--configuration-cache"_s);
    process.words.removeAll(u"--fail-fast"_s);
    process.words.removeAll(noDaemon);
    process.words << noDaemon << u"-Dorg.gradle.configuration-cache=false"_s << u"-I"_s << plugin + u"/init.gradle"_s;
    runWithAgent(suite, plugin, process, recorder);
}

template <BuildTool (*tool)()>
QStringList usualCommand(const QString& folder)
{
    return tool().usualCommand(folder);
}

template <BuildTool (*tool)()>
bool isStartedBy(const QStringList& command, const QString&)
{
    return !tool().wordIn(command).isEmpty();
}

QStringList mavenCommandForFile(const Suite& suite, const QString& file)
{
    // The build's other modules have no such class.
    return suite.command +
           QStringList{u"-Dtest="_s + QFileInfo(file).baseName(), u"-Dsurefire.failIfNoSpecifiedTests=false"_s};
}

QStringList gradleCommandForFile(const Suite& suite, const QString& file)
{
    return suite.command + QStringList{u"--tests"_s, QFileInfo(file).baseName()};
}

} // namespace
} // namespace java

const RunnerKind mavenRunner{
    "maven",           java::testFiles, java::usualCommand<java::maven>, java::isStartedBy<java::maven>,
    java::recordMaven, java::openBench, java::mavenCommandForFile};
const RunnerKind gradleRunner{
    "gradle",           java::testFiles, java::usualCommand<java::gradle>, java::isStartedBy<java::gradle>,
    java::recordGradle, java::openBench, java::gradleCommandForFile};

} // namespace tl

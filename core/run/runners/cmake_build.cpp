#include "core/run/runners/cmake_build.h"

#include "core/base/folder_walk.h"
#include "core/base/input.h"
#include "core/base/json_lines.h"
#include "core/base/output.h"
#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/run/plugin_files.h"
#include "core/run/runner.h"
#include "core/run/runners/cmake_presets.h"
#include "core/run/runners/cmake_project.h"

#include <QDir>
#include <QStandardPaths>

#include <filesystem>

namespace tl::ctest {
namespace {

/// Does a step, unless it was last done for the same `inputs`.
void doUnlessDone(const QString& stampFile, const QStringList& inputs, const std::function<void()>& step)
{
    const QByteArray stamp = inputs.join(u'\n').toUtf8();
    if (QFile::exists(stampFile) && readBytes(stampFile) == stamp)
        return;
    QFile::remove(stampFile);
    QDir().mkpath(QFileInfo(stampFile).path());
    step();
    saveFile(stampFile, stamp);
}

/// Ninja makes a trial much cheaper, but cannot link what an external project builds unless it has been told of it.
QString generatorFor(const QString& folder)
{
    static const QRegularExpression external(u"ExternalProject_Add"_s, QRegularExpression::CaseInsensitiveOption);
    if (!QStandardPaths::findExecutable(u"ninja"_s).isEmpty() && !cmakeFilesMention(folder, external))
        return u"Ninja"_s;
    requireProgram(u"make"_s, {}, u"sudo apt install make"_s);
    return u"Unix Makefiles"_s;
}

} // namespace

CMakeBuild::CMakeBuild(const Suite& suite, int number, const Progress& progress, OutputListener listener)
    : m_suite(suite), m_command(parseCommand(suite.command, suite.folder)),
      m_cmake(QFileInfo(m_command.program)
                  .dir()
                  .filePath(QFileInfo(m_command.program).fileName().replace(u"ctest"_s, u"cmake"_s))),
      m_listener(std::move(listener)), m_copy(suite, number, progress),
      // Tests often reach their data as ../data, so the build lies where a user's would.
      m_folder(m_copy.path() + u"/testloom-build"_s),
      m_usersBuild(m_command.preset.isEmpty() ? usersBuildFolder(suite.folder, m_command.testFolder) : QString()),
      m_plugin(unpackPlugin(suite, u"ctest"_s)), m_runtime(m_copy.path() + u".runtime"_s)
{
    if (!m_command.preset.isEmpty())
        m_environment = Presets(m_copy.path()).environmentOf(m_command.preset, m_environment);
    m_environment.insert(u"TESTLOOM_SOURCES"_s, QDir(m_copy.path()).canonicalPath() + u'/');
    // Mutants would push the user's own objects out of their cache.
    m_environment.insert(u"CCACHE_DISABLE"_s, u"1"_s);
    progress.report(Tr::tr("Building the tests"));
    compileRuntime(progress);
    configure(progress);
    buildPrograms(progress);
}

ChildExit CMakeBuild::run(const QStringList& words, const Progress& progress) const
{
    return runChild(
        {.words = words, .environment = m_environment, .folder = m_copy.path()}, [&] { progress.check(); }, m_listener);
}

void CMakeBuild::require(const ChildExit& exit) const
{
    if (!exit.succeeded()) {
        throw suiteError(QString(exit.output).replace(m_copy.path(), m_suite.folder),
                         Tr::tr("Check that this works in the folder, with CMake 3.21 or later: %1\n"
                                "Testloom then takes its options from that build folder.")
                             .arg(u"cmake -B build && cmake --build build"_s));
    }
}

void CMakeBuild::compileRuntime(const Progress& progress) const
{
    const QFileInfoList sources = QDir(m_plugin).entryInfoList(QDir::Files);
    QStringList stamps;
    for (const QFileInfo& source : sources)
        stamps << stampOfFile(source.filePath());
    doUnlessDone(m_runtime + u"/stamp"_s, stamps, [&] {
        // A build tool does not know that objects depend on the assembler.
        QDir(m_folder).removeRecursively();
        const QString compiler = requireProgram(u"cc"_s, {}, u"sudo apt install build-essential"_s);
        for (const QFileInfo& source : sources) {
            if (source.suffix() != u"c")
                continue;
            const QStringList output =
                source.baseName() == u"assembler"
                    ? QStringList{u"-o"_s, m_runtime + u"/as"_s}
                    : QStringList{u"-c"_s, u"-o"_s, u"%1/%2.o"_s.arg(m_runtime, source.baseName())};
            require(run(QStringList{compiler, u"-O1"_s, u"-fPIC"_s, u"-D_GNU_SOURCE"_s, source.filePath()} + output,
                        progress));
        }
    });
}

void CMakeBuild::configure(const Progress& progress)
{
    QStringList words{m_cmake, u"-S."_s, u"-B"_s, m_folder, u"-G"_s, generatorFor(m_suite.folder)};
    words << u"--no-warn-unused-cli"_s << u"-Wno-dev"_s << u"-DTESTLOOM_RUNTIME="_s + m_runtime
          << u"-DCMAKE_PROJECT_INCLUDE=%1/testloom.cmake"_s.arg(m_plugin);
    QString guessedPreset;
    if (!m_command.preset.isEmpty())
        words << u"--preset="_s + Presets(m_copy.path()).configurePresetOf(m_command.preset);
    else if (!m_usersBuild.isEmpty())
        words << optionsOfBuild(m_usersBuild, m_suite.folder, m_copy.path());
    else
        guessedPreset = Presets(m_copy.path()).usualConfigurePreset();
    if (!m_command.configuration.isEmpty())
        words << u"-DCMAKE_BUILD_TYPE="_s + m_command.configuration;

    // A build does not notice a new file that a wildcard would find, nor a changed preset or default of an option.
    QStringList inputs = words;
    for (const FoundFile& file : walkFolder(m_suite.folder, {}, progress).files)
        inputs << (file.path.contains(u"cmake", Qt::CaseInsensitive) ? file.path + file.stamp : file.path);
    doUnlessDone(m_folder + u"/testloom-stamp"_s, inputs, [&] {
        copyFetchedSources(words);
        const auto configureAfresh = [&](const QStringList& all) {
            QFile::remove(m_folder + u"/CMakeCache.txt"_s);
            return run(all, progress);
        };
        // A preset that nobody asked for may need tools that this machine lacks.
        const QStringList withPreset = words + QStringList{u"--preset="_s + guessedPreset};
        if (!guessedPreset.isEmpty() && configureAfresh(withPreset).succeeded())
            words = withPreset;
        else
            require(configureAfresh(words));
        switchTestsOn(words, progress);
    });
}

/// What FetchContent has downloaded for the user need not be downloaded again.
void CMakeBuild::copyFetchedSources(QStringList& options) const
{
    namespace fs = std::filesystem;
    if (m_usersBuild.isEmpty())
        return;
    for (const QFileInfo& fetched : QDir(m_usersBuild + u"/_deps"_s).entryInfoList({u"*-src"_s}, QDir::Dirs)) {
        const QDir copy(m_folder + u"/_deps/"_s + fetched.fileName());
        QDir().mkpath(copy.path());
        std::error_code error;
        fs::copy(fetched.filesystemFilePath(), copy.filesystemPath(),
                 fs::copy_options::recursive | fs::copy_options::update_existing, error);
        if (!error)
            options << u"-DFETCHCONTENT_SOURCE_DIR_%1=%2"_s.arg(fetched.fileName().section(u'-', 0, -2).toUpper(),
                                                                copy.path());
    }
}

void CMakeBuild::switchTestsOn(const QStringList& words, const Progress& progress) const
{
    QStringList switches;
    while (listTests({u"--test-dir"_s, m_folder}, progress).value("tests"_L1).toArray().isEmpty()) {
        const qsizetype before = switches.size();
        for (const QString& name : unsetTestOptions(m_folder)) {
            if (const QString option = u"-D%1=ON"_s.arg(name); switches.size() == before && !switches.contains(option))
                switches << option;
        }
        if (switches.size() == before)
            return;
        require(run(words + switches, progress));
    }
}

QStringList CMakeBuild::testSelection() const
{
    if (!m_command.preset.isEmpty())
        return m_command.filters +
               QStringList{u"--preset"_s, Presets(m_copy.path()).redirect(m_command.preset, m_folder)};
    const QString given = QDir::cleanPath(QDir(m_suite.folder).absoluteFilePath(m_command.testFolder));
    QString below = m_command.testFolder.isEmpty() ? QString() : given.mid(m_usersBuild.size());
    // Where the user has not built yet, only the end of the path tells which part they mean.
    while (!below.isEmpty() && !QFile::exists(u"%1/%2/CTestTestfile.cmake"_s.arg(m_folder, below)))
        below = below.section(u'/', 1);
    return m_command.filters + QStringList{u"--test-dir"_s, m_folder + u'/' + below};
}

QJsonObject CMakeBuild::listTests(const QStringList& options, const Progress& progress) const
{
    ChildProcess process{.words = QStringList{m_command.program, u"--show-only=json-v1"_s} + options,
                         .environment = m_environment,
                         .outputFile = m_folder + u"/testloom-tests.json"_s,
                         .folder = m_copy.path()};
    if (!m_command.configuration.isEmpty())
        process.words << u"-C"_s << m_command.configuration;
    require(runChild(process, [&] { progress.check(); }));
    const QByteArray output = readBytes(process.outputFile);
    return QJsonDocument::fromJson(output.mid(output.indexOf("{\n"))).object();
}

void CMakeBuild::buildPrograms(const Progress& progress)
{
    require(run(buildWords({}), progress));
    const QStringList selection = testSelection();
    m_listing = listTests(selection, progress);
    QStringList unbuiltTests;
    for (const QJsonValue test : m_listing.value("tests"_L1).toArray()) {
        if (test["command"_L1].isUndefined())
            unbuiltTests << test["name"_L1].toString();
    }
    // Some projects leave their tests out of the default build. Other targets that are left out may be meant to fail.
    QStringList built;
    for (const QString& line : sourceLines(m_folder + u"/testloom-targets.txt"_s)) {
        const QString target = line.section(u' ', 0, 0);
        const QString file = line.section(u' ', 1);
        if (!QFile::exists(file) && !unbuiltTests.isEmpty()) {
            const ChildExit exit = run(buildWords({target}), progress);
            if (unbuiltTests.contains(target) || unbuiltTests.contains(target + u"_NOT_BUILT"_s))
                require(exit);
        }
        if (QFile::exists(file)) {
            built << target;
            m_targets.insert(QFileInfo(file).canonicalFilePath(), target);
        }
    }
    require(run(buildWords(built), progress));
    m_listing = listTests(selection, progress);
}

QString CMakeBuild::targetOf(const QString& file) const
{
    return m_targets.value(QFileInfo(file).canonicalFilePath());
}

QStringList CMakeBuild::buildWords(const QStringList& targets) const
{
    QStringList words{m_cmake, u"--build"_s, m_folder, u"--parallel"_s, QString::number(m_suite.jobs)};
    if (!targets.isEmpty())
        words << u"--target"_s << targets;
    return words;
}

bool CMakeBuild::buildsTrial(const QStringList& targets, const Progress& progress) const
{
    // A build may run the changed code, to generate sources or to list tests.
    constexpr double timeLimitSeconds = 300;
    const ChildProcess process{.words = buildWords(targets),
                               .timeLimitSeconds = timeLimitSeconds,
                               .environment = m_environment,
                               .memoryLimit = trialMemoryLimit};
    return runChild(process, [&] { progress.check(); }).succeeded();
}

} // namespace tl::ctest

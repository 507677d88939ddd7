#include "core/run/runners/go_build.h"

#include "core/base/input.h"
#include "core/base/json_lines.h"
#include "core/base/output.h"
#include "core/base/tr.h"
#include "core/run/find_suite.h"
#include "core/run/plugin_files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QVersionNumber>

namespace tl::go {
namespace {

QJsonObject readObject(const QString& path)
{
    return parseJson(readBytes(path), path).object();
}

void runTool(const ChildProcess& tool, const QString& advice, const Progress& progress)
{
    if (const ChildExit exit = runChild(tool, [&] { progress.check(); }); !exit.succeeded())
        throw suiteError(exit.output, advice);
}

} // namespace

QString buildAdvice(const Suite& suite)
{
    return Tr::tr("Check that this works in the folder: %1").arg(commandText(suite.command));
}

QStringList Package::ownTests(const QStringList& names) const
{
    const QRegularExpression own(u"^%1(Test|Example|Fuzz)[^./]*(/|$)"_s.arg(QRegularExpression::escape(prefix)));
    QStringList found = names.filter(own);
    for (QString& name : found)
        name.remove(0, prefix.size());
    return found;
}

Build::Build(const Suite& suite, const QString& name, const Progress& progress)
    : m_folder(suite.cache + u'/' + name), m_command(parseCommand(suite.command, suite.folder))
{
    progress.report(Tr::tr("Building the tests"));
    QDir().mkpath(m_folder);
    findToolchain(suite, progress);
    instrument(suite, progress);
    readPlan(suite);
}

/// go.mod may ask for another toolchain than the one on the PATH.
void Build::findToolchain(const Suite& suite, const Progress& progress)
{
    const QString program = requireProgram(m_command.program, suite.folder, u"sudo apt install golang-go"_s);
    runTool({.words = {program, u"env"_s, u"-json"_s, u"GOROOT"_s, u"GOFLAGS"_s, u"GOMODCACHE"_s, u"GOVERSION"_s},
             .environment = m_command.environment,
             .outputFile = path(u"env.json"_s),
             .folder = m_command.folder},
            buildAdvice(suite), progress);
    const QJsonObject variables = readObject(path(u"env.json"_s));
    const QString version = variables["GOVERSION"_L1].toString();
    if (QVersionNumber::fromString(version.section(u"go"_s, 1)) < QVersionNumber(1, 19))
        throw Error(Tr::tr("Recording needs Go 1.19 or later. Put a newer one first on the PATH."), program);
    m_command = parseCommand(suite.command, suite.folder, variables["GOFLAGS"_L1].toString());
    m_goroot = variables["GOROOT"_L1].toString();
    // A toolchain that go fetched lies in the module cache, whose files an overlay may not replace.
    if (m_goroot.startsWith(variables["GOMODCACHE"_L1].toString() + u'/')) {
        QFile::remove(path(u"goroot"_s));
        QFile::link(m_goroot, path(u"goroot"_s));
        m_goroot = path(u"goroot"_s);
    }
}

void Build::instrument(const Suite& suite, const Progress& progress) const
{
    const QString advice = Tr::tr("Testloom cannot instrument the tests with this version of Go.");
    ChildProcess tool = goProcess({u"build"_s, u"-buildvcs=false"_s, u"-o"_s, path(u"instrument"_s)});
    Suite own = suite;
    own.cache = m_folder;
    tool.folder = unpackPlugin(own, u"go"_s);
    tool.environment.insert(u"GOWORK"_s, u"off"_s);
    tool.environment.insert(u"PWD"_s, tool.folder);
    runTool(tool, advice, progress);

    const QString fields = u"-json=Dir,Name,ImportPath,ForTest,DepOnly,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles"_s;
    ChildProcess list =
        goProcess(QStringList{u"list"_s, u"-deps"_s, u"-test"_s, fields} + m_command.buildFlags + m_command.packages);
    list.outputFile = path(u"packages.json"_s);
    runTool(list, buildAdvice(suite), progress);
    runTool({{path(u"instrument"_s), m_goroot, suite.folder, list.outputFile, m_folder}}, advice, progress);
}

void Build::readPlan(const Suite& suite)
{
    const QJsonObject plan = readObject(path(u"plan.json"_s));
    const QJsonObject tested = plan["tested"_L1].toObject();
    for (const QString& folder : tested.keys()) {
        m_packages.push_back({tested[folder].toString(), folder,
                              folder == suite.folder ? QString() : QDir(suite.folder).relativeFilePath(folder) + u'.'});
    }
    const QJsonObject probes = plan["probes"_L1].toObject();
    for (const QString& key : probes.keys()) {
        for (const QJsonValue listed : probes[key].toArray()) {
            Probe& probe = m_probes[key].emplace_back();
            probe.file = listed["file"_L1].toString();
            for (const QJsonValue line : listed["lines"_L1].toArray())
                probe.lines.push_back(line.toInt());
        }
    }
}

QString Build::path(const Package& package, const QString& suffix) const
{
    const QByteArray hash = QCryptographicHash::hash(package.folder.toUtf8(), QCryptographicHash::Sha256).toHex();
    return path(u"%1/%2%3"_s.arg(QString::fromLatin1(hash.first(16)), package.importPath.section(u'/', -1), suffix));
}

QString Build::changedOverlay(const QString& file, const QByteArray& text) const
{
    QJsonObject replaced = readObject(path(u"hooks.json"_s)).value("Replace"_L1).toObject();
    replaced[file] = path(u"changed.go"_s);
    saveFile(path(u"changed.go"_s), text);
    saveFile(path(u"changed.json"_s), jsonLine({{u"Replace"_s, replaced}}));
    return path(u"changed.json"_s);
}

ChildProcess Build::goProcess(const QStringList& arguments) const
{
    ChildProcess process{.words = QStringList{m_goroot + u"/bin/go"_s} + arguments,
                         .environment = m_command.environment,
                         .folder = m_command.folder};
    process.environment.insert(u"GOROOT"_s, m_goroot);
    process.environment.insert(u"GOTOOLCHAIN"_s, u"local"_s);
    // Its flags are among the command's by now. An empty value would bring back the one of `go env -w`.
    process.environment.insert(u"GOFLAGS"_s, u" "_s);
    // Otherwise go may know the folder by the name of a link, and pass the overlay by.
    process.environment.insert(u"PWD"_s, process.folder);
    // The compiler and the linker are short-lived, and faster if they collect less garbage.
    process.environment.insert(u"GOGC"_s, u"400"_s);
    return process;
}

ChildProcess Build::compiler(const Package& package, const QString& overlay) const
{
    // Debug information takes much of the time, and stack traces do without it. The team's own flags replace these.
    const QStringList quick{u"-vet=off"_s, u"-gcflags=-dwarf=false"_s, u"-ldflags=-s -w"_s};
    return goProcess(QStringList{u"test"_s, u"-c"_s, u"-o"_s, path(package, u".test"_s), u"-overlay="_s + overlay} +
                     quick + m_command.buildFlags + QStringList{package.importPath});
}

ChildProcess Build::testBinary(const Package& package) const
{
    // Tests that run at once could not be told apart in the marks.
    ChildProcess process{.words =
                             QStringList{path(package, u".test"_s), u"-test.paniconexit0"_s, u"-test.parallel=1"_s} +
                             m_command.testFlags,
                         .environment = m_command.environment,
                         .folder = package.folder};
    process.environment.insert(u"PWD"_s, package.folder);
    process.environment.insert(u"PATH"_s,
                               m_goroot + u"/bin"_s + QDir::listSeparator() + process.environment.value(u"PATH"_s));
    return process;
}

} // namespace tl::go

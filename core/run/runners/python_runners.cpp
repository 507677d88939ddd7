#include "core/run/runners/python_runners.h"

#include "core/base/folder_walk.h"
#include "core/base/input.h"
#include "core/base/json_lines.h"
#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/run/plugin_files.h"
#include "core/run/plugin_run.h"
#include "core/run/trial_server.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tl {
namespace python {
namespace {

constexpr QStringView testFiles = uR"((^|/)(test[^/]*|[^/]*_test)\.py$)";

/// The name of the virtual environment inside the folder; empty if there is none.
QString environmentIn(const QString& folder)
{
    const QStringList names =
        QStringList{u".venv"_s, u"venv"_s} + QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    const auto found = std::ranges::find_if(
        names, [&](const QString& name) { return QFile::exists(u"%1/%2/pyvenv.cfg"_s.arg(folder, name)); });
    return found == names.end() ? QString() : *found;
}

QString interpreterOf(const QString& folder)
{
    const QString environment = environmentIn(folder);
    return environment.isEmpty() ? u"python3"_s : environment + u"/bin/python"_s;
}

/// An interpreter in the folder is the user's code, so it is not started for this.
bool hasPytest(const QString& folder)
{
    if (const QString environment = environmentIn(folder); !environment.isEmpty())
        return QFile::exists(u"%1/%2/bin/pytest"_s.arg(folder, environment));
    const QString program = QStandardPaths::findExecutable(u"python3"_s);
    const QString check = u"import importlib.util as u; exit(not u.find_spec('pytest'))"_s;
    return program.isEmpty() ||
           runChild({.words = {program, u"-c"_s, check}, .folder = QDir::rootPath()}, [] {}).succeeded();
}

QStringList testFilesIn(const QString& folder)
{
    static const QRegularExpression pattern(testFiles.toString());
    QStringList paths;
    for (const FoundFile& file : walkFolder(folder, {}).files) {
        if (file.path.contains(pattern))
            paths << file.path;
    }
    return paths;
}

QStringList unittestCommand(const QString& folder)
{
    const QStringList files = testFilesIn(folder);
    const auto mentions = [&](QStringView word) {
        return std::ranges::any_of(
            files, [&](const QString& file) { return !sourceLines(folder + u'/' + file).filter(word).isEmpty(); });
    };
    if (!mentions(u"TestCase") || mentions(u"import pytest"))
        return {};
    if (QFile::exists(folder + u"/manage.py"_s))
        return {interpreterOf(folder), u"manage.py"_s, u"test"_s};
    QStringList words{interpreterOf(folder), u"-m"_s, u"unittest"_s, u"discover"_s};
    // Discovery enters only packages.
    const QString top = files.first().section(u'/', 0, 0);
    if (top != files.first() && !QFile::exists(u"%1/%2/__init__.py"_s.arg(folder, top)))
        words << u"-s"_s << top;
    return words;
}

QStringList pytestCommand(const QString& folder)
{
    const auto configures = [&](const QString& name) {
        return !sourceLines(folder + u'/' + name).filter(QRegularExpression(uR"(^\[(tool[.:])?pytest)"_s)).isEmpty();
    };
    const bool isConfigured = QFile::exists(folder + u"/conftest.py"_s) ||
                              std::ranges::any_of(QStringList{u"pytest.ini"_s, u"pytest.toml"_s, u"pyproject.toml"_s,
                                                              u"setup.cfg"_s, u"tox.ini"_s},
                                                  configures);
    if (!isConfigured && testFilesIn(folder).isEmpty())
        return {};
    const bool isInstalled = hasPytest(folder);
    if (!isInstalled && environmentIn(folder).isEmpty() && !QStandardPaths::findExecutable(u"pytest"_s).isEmpty())
        return {u"pytest"_s};
    const bool prefersUnittest = !isInstalled || (!isConfigured && QFile::exists(folder + u"/manage.py"_s));
    if (prefersUnittest && !unittestCommand(folder).isEmpty())
        return {};
    return {interpreterOf(folder), u"-m"_s, u"pytest"_s};
}

ChildProcess processOf(const Suite& suite)
{
    ChildProcess process{.words = suite.command, .folder = suite.folder};
    QProcessEnvironment& variables = process.environment;
    const auto prepend = [&](const QString& name, const QString& value, QChar separator) {
        variables.insert(name, variables.value(name).isEmpty() ? value : value + separator + variables.value(name));
    };
    QString& program = process.words.first();
    if (const QString environment = environmentIn(suite.folder); !environment.isEmpty()) {
        const QString programs = u"%1/%2/bin"_s.arg(suite.folder, environment);
        prepend(u"PATH"_s, programs, QDir::listSeparator());
        if (!program.contains(u'/') && QFile::exists(programs + u'/' + program))
            program = programs + u'/' + program;
    }
    program = requireProgram(program, suite.folder,
                             program.endsWith(u"pytest") ? u"python3 -m pip install pytest"_s
                                                         : u"sudo apt install "_s + QFileInfo(program).fileName());
    const QString cache = suite.cache + u"/python"_s;
    QDir().mkpath(cache);
    prepend(u"PYTHONPATH"_s, unpackPlugin(suite, u"python"_s), QDir::listSeparator());
    if (suite.runner == u"pytest")
        prepend(u"PYTEST_PLUGINS"_s, u"testloom_pytest"_s, u',');
    variables.insert(u"TESTLOOM_FRAMEWORK"_s, suite.runner);
    variables.insert(u"TESTLOOM_FOLDER"_s, suite.folder);
    variables.insert(u"TESTLOOM_CACHE"_s, cache);
    // None of these may write into the user's folder.
    variables.insert(u"PYTHONDONTWRITEBYTECODE"_s, u"1"_s);
    variables.insert(u"HYPOTHESIS_STORAGE_DIRECTORY"_s, cache + u"/hypothesis"_s);
    variables.insert(u"COVERAGE_FILE"_s, cache + u"/coverage"_s);
    variables.insert(u"UV_NO_SYNC"_s, u"1"_s);
    return process;
}

/// Reads the files that testloom_probes.py and Python's faulthandler keep beside the journal.
void salvage(RecordedTest& test, const QString& journalFile)
{
    const QString base = journalFile.section(u'.', 0, -2);
    QFile marks(base + u".probes"_s);
    if (!marks.open(QIODevice::ReadOnly) || QFileInfo(base + u".probes.index"_s).size() == 0)
        return;
    QStringList files{test.file};
    readJsonLines(base + u".probes.index"_s, {}, [&](const JsonRecord& module) {
        files << module.text(u"file"_s);
        for (const auto& probe : module.value(u"probes"_s).toArray()) {
            if (marks.read(1) != "\1")
                continue;
            for (const auto& line : probe.toArray())
                test.lines[files.last()].push_back({line.toInt()});
        }
    });
    static const QRegularExpression frame(uR"re(File "(.+)", line (\d+) in (\S+))re"_s);
    QStringList frames;
    for (const QRegularExpressionMatch& match : frame.globalMatch(sourceLines(base + u".stack"_s).join(u'\n'))) {
        if (files.contains(match.captured(1)))
            frames.prepend(
                uR"(  File "%1", line %2, in %3)"_s.arg(match.captured(1), match.captured(2), match.captured(3)));
    }
    if (!frames.isEmpty())
        test.failure = u"Traceback (most recent call last):\n"_s + frames.join(u'\n');
}

void record(const Suite& suite, Recorder& recorder)
{
    const QString advice =
        Tr::tr("Check that this works in the folder: %1\nA missing package is installed with: %2 -m pip install NAME")
            .arg(suite.command.join(u' '), interpreterOf(suite.folder));
    try {
        recordThroughPlugin({processOf(suite), advice, salvage}, recorder);
    } catch (const Error& error) {
        if (!error.message().contains(u"No module named pytest"))
            throw;
        throw Error(Tr::tr("The program %1 was not found. To install it: %2")
                        .arg(u"pytest"_s, suite.command.first() + u" -m pip install pytest"_s));
    }
}

class Bench : public TrialBench {
public:
    explicit Bench(ChildProcess process) : m_server(std::move(process)) {}
    TrialResult run(const TrialRequest& trial, const Progress& progress) override
    {
        return m_server.run(trial, progress);
    }

private:
    TrialServer m_server;
};

std::unique_ptr<TrialBench> openBench(const Suite& suite, int, const Progress&)
{
    ChildProcess process = processOf(suite);
    process.environment.insert(u"TESTLOOM_TRIALS"_s, u"1"_s);
    return std::make_unique<Bench>(process);
}

bool startsPytest(const QStringList& command, const QString&)
{
    return !command.filter(QRegularExpression(uR"((^|/|^-m)py\.?test(-3)?$)"_s)).isEmpty();
}

/// The command's own folders and files of tests give way to the file.
QStringList pytestCommandForFile(const Suite& suite, const QString& file)
{
    static const QRegularExpression takesValue(uR"(^(-[cpkmo]|--(?!verbose$|quiet$)[^=]+)$)"_s);
    QStringList words{suite.command.first()};
    for (qsizetype at = 1; at < suite.command.size(); ++at) {
        const QFileInfo path(QDir(suite.folder), suite.command[at].section(u"::"_s, 0, 0));
        const bool namesTests = (path.isDir() || path.suffix() == u"py") && startsPytest(words, {}) &&
                                !suite.command[at].startsWith(u'-') && !suite.command[at - 1].contains(takesValue);
        if (!namesTests)
            words << suite.command[at];
    }
    return words << u"./"_s + file;
}

QStringList unittestCommandForFile(const Suite& suite, const QString& file)
{
    const qsizetype module = suite.command.indexOf(u"unittest"_s);
    if (module >= 0 && !suite.command.contains(u"discover"_s))
        return suite.command.first(module + 1) << file;
    return suite.command + QStringList{u"--pattern="_s + QFileInfo(file).fileName()};
}

bool startsUnittest(const QStringList& command, const QString&)
{
    return !command.filter(QRegularExpression(uR"((^|/|^-m)(unittest|manage\.py)$)"_s)).isEmpty();
}

} // namespace
} // namespace python

const RunnerKind pytestRunner{"pytest",       python::testFiles, python::pytestCommand,       python::startsPytest,
                              python::record, python::openBench, python::pytestCommandForFile};
const RunnerKind unittestRunner{
    "unittest",     python::testFiles, python::unittestCommand,       python::startsUnittest,
    python::record, python::openBench, python::unittestCommandForFile};

} // namespace tl

#include "core/run/runners/javascript_runners.h"

#include "core/base/json_lines.h"
#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/run/find_suite.h"
#include "core/run/plugin_files.h"
#include "core/run/plugin_run.h"
#include "core/run/runners/npm_package.h"
#include "core/run/trial_server.h"
#include "core/run/working_copy.h"

#include <QDir>

#include <list>

namespace tl {
namespace javascript {
namespace {

constexpr QStringView testFiles = uR"((^|/)((tests?|spec|__tests__)/.*|([^/]*\.)?(test|spec))\.[cm]?[jt]sx?$)";

/// A working copy of the whole workspace, since a package needs the settings and the packages above it.
class Workspace {
public:
    Workspace(const Suite& suite, int number, const Progress& progress)
        : m_root(npm::workspaceRoot(suite.folder)), m_below(suite.folder.mid(m_root.size())),
          m_copy({m_root, suite.runner, suite.command, suite.jobs, suite.cache}, number, progress)
    {
    }

    /// The copy of the suite's folder.
    QString folder() const { return m_copy.path() + m_below; }
    void change(const QString& file, const QByteArray& text) { m_copy.change((m_below + u'/' + file).mid(1), text); }

private:
    QString m_root;
    QString m_below;
    WorkingCopy m_copy;
};

/// Where the plugin lists the sources that reach the tests only through the project's build.
QString builtSourcesPath(const Suite& suite)
{
    return suite.cache + u"/built-sources.txt"_s;
}

QString adviceFor(const Suite& suite)
{
    return Tr::tr("Check that this runs %1 in the folder: %2\nMissing packages are installed with: %3\n"
                  "The tests must run in Node.js, under Jest 27, Vitest 1, Mocha 9 or later.")
        .arg(suite.runner, commandText(suite.command), npm::installCommand(npm::workspaceRoot(suite.folder)));
}

/// Vite, Babel and ts-node leave alone what lies in a folder called node_modules.
QString pluginFolder(Suite suite)
{
    suite.cache += u"/testloom/node_modules"_s;
    return unpackPlugin(suite, u"javascript"_s);
}

QString nodeProgram()
{
    return requireProgram(u"node"_s, {}, u"sudo apt install nodejs"_s);
}

ChildProcess processOf(const Suite& suite, const Workspace& workspace, const QString& mode)
{
    const QString node = nodeProgram();
    ChildProcess process{.words = suite.command, .folder = workspace.folder()};
    const QString root = npm::workspaceRoot(suite.folder);
    QString& program = process.words.first();
    const QStringList programFolders{suite.folder + u"/node_modules/.bin"_s, root + u"/node_modules/.bin"_s};
    for (const QString& folder : programFolders) {
        if (!program.contains(u'/') && QFile::exists(folder + u'/' + program))
            program = folder + u'/' + program;
    }
    requireProgram(program, suite.folder,
                   program == u"npm" || program == u"npx"     ? u"sudo apt install npm"_s
                   : program == u"pnpm" || program == u"yarn" ? u"npm install --global "_s + program
                                                              : npm::installCommand(root));

    QProcessEnvironment& variables = process.environment;
    const QString plugin = pluginFolder(suite);
    QFile::setPermissions(plugin + u"/bin/node"_s, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    variables.insert(u"PATH"_s, plugin + u"/bin:"_s + variables.value(u"PATH"_s));
    variables.insert(u"TESTLOOM_NODE"_s, node);
    QString preload = plugin + u"/preload.cjs"_s;
    preload.replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s);
    variables.insert(u"NODE_OPTIONS"_s, uR"(--require "%1" %2)"_s.arg(preload, variables.value(u"NODE_OPTIONS"_s)));
    variables.insert(u"TESTLOOM_PRELOAD"_s, uR"(--require "%1")"_s.arg(preload));
    variables.insert(u"TESTLOOM_FRAMEWORK"_s, suite.runner);
    variables.insert(u"TESTLOOM_FOLDER"_s, workspace.folder());
    variables.insert(u"TESTLOOM_CACHE"_s, suite.cache);
    variables.insert(u"TESTLOOM_MODE"_s, mode);
    // The copy's packages are the user's own, so no package manager may install or mend them.
    variables.insert(u"npm_config_yes"_s, u"false"_s);
    variables.insert(u"npm_config_update_notifier"_s, u"false"_s);
    variables.insert(u"pnpm_config_verify_deps_before_run"_s, u"false"_s);
    return process;
}

void record(const Suite& suite, Recorder& recorder)
{
    if (recorder.selection().isWholeSuite())
        QFile::remove(builtSourcesPath(suite));
    const Workspace workspace(suite, 0, recorder.progress());
    recordThroughPlugin({processOf(suite, workspace, u"record"_s), adviceFor(suite)}, recorder);
}

/// Starts the framework as the test command would, without the package manager and the builds before it.
class Bench : public TrialBench {
public:
    Bench(const Suite& suite, int number, const Progress& progress)
        : m_workspace(suite, number, progress), m_builtSources(sourceLines(builtSourcesPath(suite))),
          m_oneTrial{nodeProgram(), pluginFolder(suite) + u"/one_trial.cjs"_s},
          m_wholeCommand(forOneTrial(processOf(suite, m_workspace, u"trial"_s)))
    {
        discover(suite, progress);
    }

    TrialResult run(const TrialRequest& trial, const Progress& progress) override
    {
        m_workspace.change(trial.file, trial.text);
        // The build also has to undo the change of the trial before.
        const bool isBuiltSource = m_builtSources.contains(trial.file);
        if (std::exchange(m_isBuildChanged, isBuiltSource) || isBuiltSource || m_invocations.empty())
            return m_wholeCommand.run(trial, progress);
        TrialResult result;
        for (Invocation& invocation : m_invocations) {
            TrialRequest part = trial;
            part.tests.removeIf([&](const QString& test) { return !mayRun(invocation, test); });
            if (part.tests.isEmpty())
                continue;
            TrialResult found = invocation.server.run(part, progress);
            if (!found.isBuilt)
                return {.isBuilt = false};
            std::ranges::move(found.tests, std::back_inserter(result.tests));
        }
        return result;
    }

private:
    struct Invocation {
        Invocation(QString start, const ChildProcess& process) : prefix(std::move(start)), server(process) {}

        /// What the names of the tests below its working folder start with.
        QString prefix;
        TrialServer server;
    };

    bool mayRun(const Invocation& invocation, const QString& test) const
    {
        const auto holds = [&](const Invocation& other) { return test.startsWith(other.prefix); };
        return holds(invocation) || std::ranges::none_of(m_invocations, holds);
    }

    ChildProcess forOneTrial(ChildProcess process) const
    {
        process.words = m_oneTrial + process.words;
        return process;
    }

    /// Runs the test command with its builds, while each start of the framework only says how it was started.
    void discover(const Suite& suite, const Progress& progress)
    {
        const Journal journal;
        ChildProcess command = processOf(suite, m_workspace, u"discover"_s);
        command.environment = pluginEnvironment(command.environment, journal, {});
        const ChildExit exit = runChild(command, [&] { progress.check(); });
        const QStringList lines = sourceLines(journal.folder() + u"/invocations"_s);
        if (lines.isEmpty() && !exit.succeeded())
            throw suiteError(exit.output, adviceFor(suite));
        for (const QString& line : lines) {
            const QVariantMap found = QJsonDocument::fromJson(line.toUtf8()).object().toVariantMap();
            ChildProcess process{.words = found[u"words"_s].toStringList(), .folder = found[u"folder"_s].toString()};
            const QVariantMap variables = found[u"environment"_s].toMap();
            for (const auto& [name, value] : variables.asKeyValueRange())
                process.environment.insert(name, value.toString());
            process.environment.insert(u"TESTLOOM_MODE"_s, u"trial"_s);
            // Mocha runs the tests in its own process, which could not forget the modules of a trial.
            m_invocations.emplace_back((process.folder + u'/').mid(m_workspace.folder().size() + 1),
                                       suite.runner == u"mocha" ? forOneTrial(process) : process);
        }
    }

    Workspace m_workspace;
    QStringList m_builtSources;
    QStringList m_oneTrial;
    TrialServer m_wholeCommand;
    std::list<Invocation> m_invocations;
    bool m_isBuildChanged = false;
};

std::unique_ptr<TrialBench> openBench(const Suite& suite, int number, const Progress& progress)
{
    return std::make_unique<Bench>(suite, number, progress);
}

QStringList commandForFile(const Suite& suite, const QString& file)
{
    QStringList words = suite.command;
    if (words.size() == 3 && words[1] == u"-c")
        return {words[0], words[1], words[2] + u' ' + commandText({file})};
    if (QFileInfo(words.first()).fileName() == u"npm" && !words.contains(u"--"_s))
        words << u"--"_s;
    return words << file;
}

constexpr char jest[] = "jest";
constexpr char vitest[] = "vitest";
constexpr char mocha[] = "mocha";

template <const char* Name>
constexpr RunnerKind kindOf()
{
    return {Name,
            testFiles,
            [](const QString& folder) { return npm::usualCommand(folder, QString::fromLatin1(Name)); },
            [](const QStringList& command, const QString& folder) {
                return npm::starts(command, folder, QString::fromLatin1(Name));
            },
            record,
            openBench,
            commandForFile};
}

} // namespace
} // namespace javascript

const RunnerKind jestRunner = javascript::kindOf<javascript::jest>();
const RunnerKind vitestRunner = javascript::kindOf<javascript::vitest>();
const RunnerKind mochaRunner = javascript::kindOf<javascript::mocha>();

} // namespace tl

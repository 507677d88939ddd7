#include "suite_options.h"

#include "terminal.h"

#include "core/base/output.h"
#include "core/run/find_suite.h"
#include "core/run/runner.h"

#include <QDir>

namespace tl::cli {

SuiteArguments parseSuiteArguments(Arguments& arguments)
{
    constexpr int mostJobs = 256;
    QStringList names;
    for (const RunnerKind* kind : runners())
        names << QString::fromLatin1(kind->name);
    arguments.addOption(u"project"_s, u"PROJECT"_s,
                        Tr::tr("Keep the run in this project, which is made if it is missing."));
    arguments.addOption(u"runner"_s, u"NAME"_s,
                        Tr::tr("The runner, where several fit the folder: %1.").arg(names.join(u", "_s)));
    arguments.addOption(u"budget"_s, u"SECONDS"_s, Tr::tr("The most time for experiments; 0 is none."),
                        QString::number(defaultBudgetSeconds));
    arguments.addOption(u"jobs"_s, u"N"_s, Tr::tr("The processes that run tests at a time. Default: one a core."));
    arguments.addOption(u"time-limit"_s, u"SECONDS"_s,
                        Tr::tr("End a test that takes longer, and count it as failing."));
    arguments.addFlag(u"verbose"_s, Tr::tr("Show the output of the build and the tests."));

    SuiteArguments given;
    given.command = arguments.takeCommand();
    given.folder = arguments.parse(u"[FOLDER] [-- COMMAND…]"_s, 0, 1).value(0, u"."_s);
    given.budgetSeconds = int(arguments.integer(u"budget"_s, 0));
    if (arguments.isSet(u"runner"_s))
        given.runner = names[arguments.choice(u"runner"_s, names)];
    if (arguments.isSet(u"jobs"_s))
        given.jobs = int(arguments.integer(u"jobs"_s, 1, mostJobs));
    if (arguments.isSet(u"time-limit"_s))
        given.options.timeLimitSeconds = double(arguments.integer(u"time-limit"_s, 1));
    return given;
}

Suite chooseSuite(const SuiteArguments& given, const Progress& progress)
{
    const std::vector<Suite> suites = findSuites(given.folder, given.command, given.runner, progress);
    Suite suite = suites.front();
    suite.jobs = given.jobs > 0 ? given.jobs : suite.jobs;
    printNote(Tr::tr("Running: %1").arg(commandText(suite.command)));
    for (const Suite& other : given.command.isEmpty() ? std::span(suites).subspan(1) : std::span<const Suite>())
        printNote(Tr::tr("The folder can also be run with --runner %1.").arg(other.runner));
    return suite;
}

OpenRun recordAndStore(const Suite& suite, const SuiteArguments& given, const Arguments& arguments,
                       const Progress& progress)
{
    // A wrong path is reported before the tests run, and a new project is made only after they have.
    const QString path = arguments.value(u"project"_s);
    if (!path.isEmpty() && (QFile::exists(path) || !QFileInfo(path).dir().exists()))
        ProjectFile::open(path);
    refuseToOverwrite(arguments.value(u"output"_s), {});

    SuiteWatcher watcher;
    if (arguments.isSet(u"verbose"_s))
        watcher.printed = [](const QByteArray& output) { printOutput(QString::fromUtf8(output)); };
    Recording recording = recordFolder(suite, given.options, watcher, progress);
    const QString name = QDir(suite.folder).dirName();
    if (path.isEmpty())
        return {0, name, std::move(recording.run), std::move(recording.origin)};
    ProjectFile project = ProjectFile::openOrCreate(path);
    return openRun(project, storeRecording(project, recording));
}

void storeTrials(const Arguments& arguments, qint64 run, const Trials& trials)
{
    if (run == 0)
        return;
    ProjectFile project = ProjectFile::open(arguments.value(u"project"_s));
    saveTrials(project, run, trials);
}

} // namespace tl::cli

#include "core/run/runners/go_runner.h"

#include "core/base/folder_walk.h"
#include "core/base/output.h"
#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/run/runners/go_bench.h"
#include "core/run/runners/go_test_process.h"

#include <QDir>
#include <QRegularExpression>

#include <future>

namespace tl {
namespace go {
namespace {

/// A pattern for each module that go.work uses inside the folder, since ./... stops at the next go.mod.
QStringList workspacePatterns(const QString& folder)
{
    static const QRegularExpression use(uR"re(^\s*(?:use[\s(]+)?(?|"([^"]+)"|([^\s"()]+))[\s)]*(?://.*)?$)re"_s);
    QStringList patterns;
    for (const QString& line : sourceLines(folder + u"/go.work"_s)) {
        const QString used = use.match(line).captured(1);
        const QString path = QDir::cleanPath(QDir(folder).filePath(used)) + u'/';
        if (!used.isEmpty() && path.startsWith(folder + u'/') && QFile::exists(path + u"go.mod"_s))
            patterns << u".%1..."_s.arg(path.mid(folder.size()));
    }
    return patterns;
}

bool isInModule(const QString& folder)
{
    QDir above(folder);
    while (!above.exists(u"go.mod"_s)) {
        if (!above.cdUp())
            return false;
    }
    return true;
}

QStringList usualCommand(const QString& folder)
{
    QStringList patterns = workspacePatterns(folder);
    if (patterns.isEmpty() && isInModule(folder))
        patterns << u"./..."_s;
    if (patterns.isEmpty() || std::ranges::none_of(walkFolder(folder, {}).files, [](const FoundFile& file) {
            return file.path.endsWith(u"_test.go");
        }))
        return {};
    return QStringList{u"go"_s, u"test"_s} + patterns;
}

bool isStartedBy(const QStringList& command, const QString&)
{
    return isTestCommand(command);
}

/// Subtests may rely on those before them, so all the subtests of a wanted test run, but for those that are known to
/// end the process.
void recordPackage(const Build& build, const Package& package, Recorder& recorder)
{
    const TestSelection selection = recorder.selection();
    TestProcess tests{.process = build.testBinary(package),
                      .printed = [&](const QByteArray& output) { recorder.print(output); }};
    const QStringList only = package.ownTests(selection.only);
    const QStringList done = package.ownTests(selection.done.values());
    for (const QString& name : only)
        tests.only << name.section(u'/', 0, 0);
    for (const QString& name : done) {
        if (!name.contains(u'/'))
            tests.skip << name;
    }
    // Running the failing tests again should not wait for a subtest that hung beside them.
    const QString hungPath = build.path(package, u".hung"_s);
    QStringList hung = only.isEmpty() && done.isEmpty() ? QStringList() : sourceLines(hungPath);
    hung.removeIf([&](const QString& name) {
        return std::ranges::any_of(only,
                                   [&](const QString& wanted) { return (wanted + u'/').startsWith(name + u'/'); }) ||
               recorder.wants(package.prefix + name);
    });
    tests.skip.unite({hung.begin(), hung.end()});

    bool hasFailure = false;
    const auto add = [&](RecordedTest test) {
        test.name.prepend(package.prefix);
        recorder.add(std::move(test));
    };
    const auto takeEnded = [&](TestEvents::Ended ended) {
        hasFailure = hasFailure || isFailing(ended.test.outcome);
        if (!ended.test.name.contains(u'/'))
            tests.skip << ended.test.name;
        if (!ended.isOnlyParent || only.contains(ended.test.name))
            add(std::move(ended.test));
    };
    QHash<QString, int> aborts;
    while (true) {
        saveFile(hungPath, hung.join(u'\n').toUtf8());
        tests.timeLimitSeconds = recorder.timeLimitSeconds();
        const TestProcessEnd end = runTestProcess(tests, build.probes(), takeEnded, recorder.progress());
        if (!end.aborted || tests.skip.contains(end.aborted->name)) {
            if (!end.exit.succeeded() && !hasFailure) {
                recorder.warn(Tr::tr("The package %1 failed outside its tests. %2")
                                  .arg(package.importPath, abortedTest({}, end.exit, tests.timeLimitSeconds).failure));
            }
            return;
        }
        // The limit grows with the slowest test that passes.
        if (end.aborted->timedOut && recorder.timeLimitSeconds() > tests.timeLimitSeconds)
            continue;
        if (end.aborted->timedOut)
            hung << end.aborted->name;
        tests.skip << end.aborted->name;
        add(*end.aborted);
        // Subtests with random names could otherwise end the process for ever.
        constexpr int mostAborts = 100;
        if (const QString top = end.aborted->name.section(u'/', 0, 0); ++aborts[top] == mostAborts) {
            tests.skip << top;
            recorder.warn(Tr::tr("%1 subtests of %2 ended their process, so the rest were not run.")
                              .arg(mostAborts)
                              .arg(package.prefix + top));
        }
    }
}

void compile(const Suite& suite, const Build& build, const Package& package, Recorder& recorder)
{
    const auto check = [&] { recorder.progress().check(); };
    if (const ChildExit exit = runChild(build.compiler(package, build.probesOverlay()), check); !exit.succeeded()) {
        // Without the overlay, the errors name the user's own files and columns.
        recorder.build(build.compiler(package, {}), buildAdvice(suite));
        throw suiteError(exit.output, Tr::tr("Testloom cannot instrument the tests with this version of Go."));
    }
}

void forEachAtOnce(std::span<const Package> packages, int jobs, const std::function<void(const Package&)>& visit)
{
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < packages.size(); index = next++)
                visit(packages[index]);
        } catch (...) {
            next = packages.size();
            throw;
        }
    };
    std::vector<std::future<void>> workers(jobs);
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    for (std::future<void>& worker : workers)
        worker.get();
}

void record(const Suite& suite, Recorder& recorder)
{
    const Build build(suite, u"record"_s, recorder.progress());
    QHash<QString, std::vector<int>> code;
    for (const auto& [key, probes] : build.probes()) {
        for (const Probe& probe : probes)
            std::ranges::copy(probe.lines, std::back_inserter(code[probe.file]));
    }
    for (const auto& [file, lines] : code.asKeyValueRange())
        recorder.addCodeLines(file, lines);

    std::vector<Package> packages = build.packages();
    if (const QStringList only = recorder.selection().only; !only.isEmpty())
        std::erase_if(packages, [&](const Package& package) { return package.ownTests(only).isEmpty(); });
    if (packages.empty())
        return;
    // Builds that start together would each compile the packages that they share.
    compile(suite, build, packages.front(), recorder);
    forEachAtOnce(std::span(packages).subspan(1), suite.jobs,
                  [&](const Package& package) { compile(suite, build, package, recorder); });
    recorder.progress().report(Tr::tr("Running the tests"));
    forEachAtOnce(packages, suite.jobs, [&](const Package& package) { recordPackage(build, package, recorder); });
}

QStringList commandForFile(const Suite& suite, const QString& file)
{
    static const QRegularExpression test(uR"(^func (Test\w*)\()"_s, QRegularExpression::UseUnicodePropertiesOption);
    QStringList names;
    for (const QString& line : sourceLines(suite.folder + u'/' + file).filter(test))
        names << test.match(line).captured(1);
    QStringList words = suite.command;
    const qsizetype ownArguments = words.indexOf(u"-args"_s);
    words.insert(ownArguments < 0 ? words.size() : ownArguments, u"-run=^(%1)$"_s.arg(names.join(u'|')));
    return words;
}

} // namespace
} // namespace go

const RunnerKind goRunner{"go",       uR"(_test\.go$)", go::usualCommand,  go::isStartedBy,
                          go::record, go::openBench,    go::commandForFile};

} // namespace tl

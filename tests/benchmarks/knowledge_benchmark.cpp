// Times import, mining and graph at the usual size and at ten times it.
//   knowledge-benchmark                      both sizes, each in a process of its own
//   knowledge-benchmark write FOLDER SCALE   only writes the files
//   knowledge-benchmark measure FOLDER       times any folder of sources

#include "core/importing/import.h"
#include "core/reviewing/review.h"
#include "core/reviewing/term_details.h"
#include "core/workspace/snapshot.h"
#include "usual_corpus.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

using namespace tl;

namespace {

constexpr int reviewedConcepts = 1678;

void timed(const char* title, const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    rusage usage = {};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("  %-34s %6lld ms, peak %4ld MB\n", title, timer.elapsed(), usage.ru_maxrss / 1024);
}

void measure(const QString& folder)
{
    const QTemporaryDir scratch;
    ProjectFile project = ProjectFile::openOrCreate(scratch.filePath(u"benchmark.testloom"_s));
    SnapshotPtr knowledge;
    timed("import, mining and graph", [&] {
        timed("  import alone", [&] { importSources(project, {{folder}}); });
        knowledge = loadSnapshot(project);
        cacheAnalysis(project, *knowledge);
    });
    std::printf("  %zu tokens, %zu candidates, %zu nodes, %zu edges\n", knowledge->analysis->tokens.size(),
                knowledge->candidates.size(), knowledge->graph.nodes().size(), knowledge->graph.edges().size());

    QStringList terms;
    for (const Candidate& candidate : knowledge->candidates)
        terms << candidate.term;
    decideTerms(project, terms.mid(1, reviewedConcepts), TermState::Accepted);
    decideTerms(project, {u"a term of our own"_s}, TermState::Added);
    knowledge = {};
    timed("opening the reviewed project", [&] { knowledge = loadSnapshot(project); });
    timed("from a decision to the graph", [&] {
        decideTerms(project, terms.mid(0, 1), TermState::Rejected);
        knowledge = loadSnapshot(project, {}, knowledge);
    });
    timed("a term's contexts", [&] { describeTerm(*knowledge, terms.value(0)); });
}

int measureBothSizes()
{
    for (const QString& scale : {u"1"_s, u"10"_s}) {
        std::printf("%s times the usual size\n", qPrintable(scale));
        std::fflush(stdout);
        const QTemporaryDir folder;
        const QString self = QCoreApplication::applicationFilePath();
        if (QProcess::execute(self, {u"write"_s, folder.path(), scale}) != 0 ||
            QProcess::execute(self, {u"measure"_s, folder.path()}) != 0)
            return 1;
    }
    return 0;
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == u"write" && arguments.size() == 4)
        benchmark::UsualCorpus(std::max(1, arguments[3].toInt())).write(arguments[2]);
    else if (arguments.value(1) == u"measure" && arguments.size() == 3)
        measure(arguments[2]);
    else
        return measureBothSizes();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

// Times opening a project and answering steps, at the usual size and at ten times it.

#include "core/importing/import.h"
#include "core/recommend/statistics.h"
#include "core/workspace/snapshot.h"
#include "core/writing/recommend.h"
#include "usual_corpus.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

using namespace tl;

namespace {

constexpr int queryCount = 500;

void measure(int scale)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"benchmark.testloom"_s);
    benchmark::UsualCorpus made(scale);
    made.write(folder.filePath(u"sources"_s));
    {
        ProjectFile project = ProjectFile::openOrCreate(path);
        importSources(project, {{folder.filePath(u"sources"_s)}});
        // The project has answered before, so its caches are filled.
        const SnapshotPtr snapshot = loadSnapshot(project);
        snapshot->recommender().recommend({});
        cacheAnalysis(project, *snapshot);
        cacheWeights(project, snapshot->weightsToSave());
    }
    std::vector<LabelledQuery> queries;
    while (queries.size() < queryCount) {
        const Step step = made.nextStep();
        queries.push_back({{step.text}, step.functions});
    }

    QElapsedTimer timer;
    timer.start();
    ProjectFile project = ProjectFile::open(path);
    const SnapshotPtr snapshot = loadSnapshot(project);
    const Recommender& recommender = snapshot->recommender();
    recommender.recommend(queries.front().query);
    std::printf("%d times the usual size\n  from opening to the first answer: %lld ms\n", scale, timer.elapsed());
    for (const QString& ranker : rankerNames()) {
        const auto times = runTrial(recommender, queries, {.ranker = ranker}).all(&QueryOutcome::milliseconds);
        std::printf("  %-8s median %6.2f ms, 95th percentile %6.2f ms\n", qPrintable(ranker), percentileOf(times, 0.5),
                    percentileOf(times, 0.95));
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    measure(1);
    measure(10);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

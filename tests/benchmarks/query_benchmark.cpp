// Times opening a project and answering steps, at the usual size and at ten times it.

#include "core/importing/import.h"
#include "core/recommend/holdout.h"
#include "core/recommend/statistics.h"
#include "core/workspace/snapshot.h"
#include "core/writing/recommend.h"
#include "usual_corpus.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

using namespace tl;

namespace {

constexpr int queryCount = 500;
constexpr std::size_t stepsOfFile = 100;

void measure(int scale)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"benchmark.testloom"_s);
    benchmark::UsualCorpus made(scale);
    made.write(folder.filePath(u"sources"_s));
    {
        ProjectFile project = ProjectFile::openOrCreate(path);
        importSources(project, {{folder.filePath(u"sources"_s)}});
        // The project has answered before, so its caches are filled, but it has learned no weights.
        const SnapshotPtr snapshot = loadSnapshot(project);
        snapshot->recommender().recommend({});
        cacheAnalysis(project, *snapshot);
        cacheVotes(project, snapshot->votesToSave());
    }
    std::vector<LabelledQuery> queries;
    std::vector<CaseStep> earlier;
    for (int at = 0; at < queryCount; ++at) {
        const Step step = made.nextStep(u"test_new.py::test_%1"_s.arg(at / 8));
        if (earlier.size() == stepsOfFile)
            earlier.clear();
        queries.push_back({{step.text, earlier, step.testCase}, step.functions});
        earlier.push_back({step.text, step.functions, step.testCase});
    }
    const std::vector<LabelledQuery> alone = withoutEarlierSteps(queries);

    QElapsedTimer timer;
    timer.start();
    ProjectFile project = ProjectFile::open(path);
    const SnapshotPtr snapshot = loadSnapshot(project);
    const Recommender& recommender = snapshot->recommender();
    recommender.recommend(alone.front().query);
    std::printf("%d times the usual size\n  from opening to the first answer: %lld ms\n", scale, timer.elapsed());
    timer.start();
    const Recommender& learned = snapshot->learnedRecommender();
    std::printf("  learning the weights afterwards: %lld ms\n", timer.elapsed());
    const auto report = [&](const QString& title, const std::vector<LabelledQuery>& asked, const QString& ranker) {
        const auto times = runTrial(learned, asked, {.ranker = ranker}).all(&QueryOutcome::milliseconds);
        std::printf("  %-12s median %6.2f ms, 95th percentile %6.2f ms\n", qPrintable(title), percentileOf(times, 0.5),
                    percentileOf(times, 0.95));
    };
    for (const QString& ranker : rankerNames())
        report(ranker, alone, ranker);
    report(u"with context"_s, queries, rankerNames().first());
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

#include "core/workspace/workspace.h"
#include "support/testing.h"

#include <QSignalSpy>

using namespace tl;
using namespace tl::testing;

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void answersFirstThenLearnsAndCaches()
    {
        const Scratch sample;
        runCli({"sample", sample.path()});
        const QString path = sample.path("depot.testloom");
        const SnapshotPtr fresh = loadSnapshot(ProjectFile::open(path));
        QVERIFY(!fresh->recommender().recommend({"Verify the stock"}).results.empty());
        QVERIFY(!fresh->weights->isLearned());
        QCOMPARE(fresh->recommender().weights(), sharedWeights());
        {
            Jobs jobs;
            Workspace workspace(std::make_shared<ProjectFile>(ProjectFile::open(path)), jobs);
            QSignalSpy learned(&workspace, &Workspace::weightsLearned);
            workspace.follow();
            QVERIFY(learned.wait(patienceMs));
            QVERIFY(workspace.snapshot()->recommender().weights() != sharedWeights());
        }
        runCli({"review", path, "--add", "clerk", "--quick"});
        const SnapshotPtr later = loadSnapshot(ProjectFile::open(path));
        QVERIFY(later->weights->isLearned());
        QCOMPARE(later->recommender().weights(), fresh->learnedRecommender().weights());
    }
};

TL_TEST(LearningTest)
#include "learning_test.moc"

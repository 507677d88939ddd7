#include "core/base/tr.h"
#include "support/testing.h"
#include "ui/session/task.h"

#include <QSignalSpy>
#include <QWidget>

#include <atomic>
#include <numeric>
#include <thread>

using namespace tl;
using namespace tl::testing;

namespace {

/// Reports until it is cancelled.
void workForEver(const Progress& progress)
{
    for (qint64 done = 0;; ++done) {
        progress.report("Digging", done, 0);
        std::this_thread::yield();
    }
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void writesRunOneAtATimeInOrder()
    {
        Jobs jobs;
        std::vector<int> expected(200);
        std::iota(expected.begin(), expected.end(), 0);
        std::vector<int> written;
        std::vector<int> confirmed;
        for (const int number : expected) {
            jobs.start(this, {.label = {},
                              .lane = Jobs::Lane::Writing,
                              .work = withCallback(
                                  [&written, number](const Progress&) { return written.emplace_back(number); },
                                  [&confirmed](int done) { confirmed.push_back(done); })});
        }
        QTRY_VERIFY_WITH_TIMEOUT(jobs.isIdle(), patienceMs);
        QCOMPARE(written, expected);
        QCOMPARE(confirmed, expected);
    }

    void theLatestRequestWins()
    {
        QWidget owner;
        Jobs jobs;
        Task task(jobs, &owner);
        std::vector<int> answers;
        for (int request = 1; request <= 100; ++request)
            task.start(
                {}, [request](const Progress&) { return request; }, [&](int answer) { answers.push_back(answer); });
        QTRY_VERIFY_WITH_TIMEOUT(jobs.isIdle(), patienceMs);
        QCOMPARE(answers, std::vector{100});
    }

    void longWorkShowsItsStageAndIsCancelled()
    {
        QWidget owner;
        Jobs jobs;
        Task task(jobs, &owner);
        const QSignalSpy cancelled(&task, &Task::cancelled);
        task.start("Mining", workForEver, [] {});
        QTRY_COMPARE_WITH_TIMEOUT(jobs.status().value_or(Jobs::Status()).text, "Mining: Digging", patienceMs);
        jobs.cancelShown();
        QTRY_COMPARE_WITH_TIMEOUT(cancelled.size(), 1, patienceMs);
        QVERIFY(jobs.isIdle());
    }

    void anErrorReachesTheGuiThread()
    {
        QWidget owner;
        Jobs jobs;
        Task task(jobs, &owner);
        QString failure;
        connect(&task, &Task::failed, this, [&](const Error& error) { failure = error.text(); });
        task.start(
            {}, [](const Progress&) { throw Error("Bad", "a.csv", 3); }, [] {});
        QTRY_COMPARE_WITH_TIMEOUT(failure, "a.csv:3: Bad", patienceMs);
    }

    void closingWaitsForAQuickWriteAndCancelsLongWork()
    {
        std::atomic_bool isWritten = false;
        {
            Jobs jobs;
            jobs.start(this, {"Importing", Jobs::Lane::Writing, withCallback(&workForEver, [] {})});
            jobs.start(this,
                       {{}, Jobs::Lane::Writing, withCallback([&](const Progress&) { isWritten = true; }, [] {})});
        }
        QVERIFY(isWritten);
    }
};

TL_TEST(JobsTest)
#include "jobs_test.moc"

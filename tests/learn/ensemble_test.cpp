#include "core/base/random.h"
#include "core/learn/ensemble.h"
#include "support/testing.h"

using namespace tl;

namespace {

/// The positive rows come first.
Labels labelsOf(std::size_t positives, std::size_t negatives)
{
    Labels labels(positives, true);
    labels.resize(positives + negatives);
    return labels;
}

std::vector<TrainingSplit> lessonsGiven(const Labels& labels, EnsembleOptions options)
{
    std::vector<TrainingSplit> splits;
    const auto note = [&](const TrainingSplit& split, const Progress&) {
        splits.push_back(split);
        return Labels(split.asked.size());
    };
    options.threads = 1;
    voteOnNegatives(labels, note, options);
    return splits;
}

DenseMatrix noise(std::size_t rows)
{
    Random random(5);
    DenseMatrix features(rows, 4);
    for (std::size_t cell = 0; cell < rows * features.columns(); ++cell)
        features.at(cell % rows, cell / rows) = static_cast<float>(random.real());
    return features;
}

} // namespace

class EnsembleTest : public QObject {
    Q_OBJECT

private slots:
    void followsThePublishedAlgorithm()
    {
        constexpr std::uint32_t positives = 4;
        constexpr std::size_t parts = 3;
        const Labels labels = labelsOf(positives, 45);
        const std::vector<TrainingSplit> splits = lessonsGiven(labels, {});
        QCOMPARE(splits.size(), 5 * parts);

        std::vector<int> timesAsked(labels.size());
        for (std::size_t first = 0; first < splits.size(); first += parts) {
            const std::vector<std::uint32_t>& chunk = splits[first].asked;
            std::vector<std::size_t> timesTaught(labels.size());
            for (const TrainingSplit& split : std::span(splits).subspan(first, parts)) {
                QCOMPARE(split.asked, chunk);
                QVERIFY(splits[first].training.size() - split.training.size() <= 1);
                for (const std::uint32_t row : split.training)
                    ++timesTaught[row];
            }
            for (std::uint32_t row = 0; row < labels.size(); ++row) {
                const bool isAsked = std::ranges::count(chunk, row) > 0;
                timesAsked[row] += isAsked;
                QCOMPARE(timesTaught[row], row < positives ? parts : std::size_t{!isAsked});
            }
        }
        for (std::size_t row = 0; row < labels.size(); ++row)
            QCOMPARE(timesAsked[row], labels[row] ? 0 : 1);
    }

    void takesChunkAndPartsFromTheOptions()
    {
        const std::vector<TrainingSplit> splits = lessonsGiven(labelsOf(1, 60), {.chunk = 5, .parts = 5});
        QCOMPARE(splits.size(), 60U);
        QCOMPARE(splits.front().asked.size(), 5U);
        QCOMPARE(splits.front().training.size(), 12U);
    }

    void aTinyMatrixLeavesRowsToLearnFrom()
    {
        const std::vector<TrainingSplit> splits = lessonsGiven(labelsOf(1, 4), {});
        QCOMPARE(splits.size(), 12U);
        for (const TrainingSplit& split : splits)
            QCOMPARE(split.training.size(), 2U);

        for (const Labels& labels : {labelsOf(1, 3), labelsOf(0, 9), labelsOf(9, 0)}) {
            const EnsembleVotes votes = voteOnNegatives(labels, {});
            QCOMPARE(votes.voters, 0);
            QVERIFY(!votes.carried(labels.size() - 1));
        }
    }

    void halfOfTheVotesCarry()
    {
        const EnsembleVotes ofThree{{1, 2}, 3};
        QVERIFY(!ofThree.carried(0) && ofThree.carried(1));
        const EnsembleVotes ofFour{{1, 2}, 4};
        QVERIFY(!ofFour.carried(0) && ofFour.carried(1));
    }

    void votesDependOnTheSeedAndNotOnTheThreads()
    {
        const Labels labels = labelsOf(30, 90);
        const DenseMatrix features = noise(labels.size());
        for (const Classifier& classify : {forestClassifier(features, labels, 20), svmClassifier(features, labels)}) {
            const std::vector<int> votes = voteOnNegatives(labels, classify, {.seed = 7, .threads = 1}).votes;
            QCOMPARE(voteOnNegatives(labels, classify, {.seed = 7, .threads = 2}).votes, votes);
            QCOMPARE(voteOnNegatives(labels, classify, {.seed = 7, .threads = 8}).votes, votes);
            QVERIFY(voteOnNegatives(labels, classify, {.seed = 8}).votes != votes);
        }
    }

    void reportsEachModelAndStopsWhenCancelled()
    {
        const Labels labels = labelsOf(30, 90);
        const DenseMatrix features = noise(labels.size());
        std::stop_source stop;
        std::vector<qint64> reported;
        const auto cancelAtThird = [&](const QString&, qint64 done, qint64 total) {
            QCOMPARE(total, 27);
            reported.push_back(done);
            if (done == 3)
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, voteOnNegatives(labels, forestClassifier(features, labels, 20),
                                                            {.threads = 1}, Progress(cancelAtThird, stop.get_token())));
        QCOMPARE(reported, std::vector<qint64>({0, 1, 2, 3}));
    }
};

TL_TEST(EnsembleTest)
#include "ensemble_test.moc"

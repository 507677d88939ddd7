#include "core/base/random.h"
#include "core/learn/bins.h"
#include "core/learn/classifier.h"
#include "support/testing.h"

#include <numeric>

using namespace tl;

namespace {

using Point = std::array<float, 10>;
using Rule = bool (*)(const Point&);

constexpr std::uint32_t trainingRows = 600;
constexpr std::uint32_t askedRows = 1000;

struct Problem {
    DenseMatrix features = DenseMatrix(trainingRows + askedRows, std::tuple_size_v<Point>);
    /// What the learner is told: one training label in twenty is wrong.
    Labels labels;
    Labels truth;
    TrainingSplit split;
};

/// Points drawn evenly from −1 to 1 in each feature. Most features are noise to the rule.
Problem problemOf(Rule rule)
{
    Problem problem;
    Random random(1);
    for (std::uint32_t row = 0; row < problem.features.rows(); ++row) {
        Point point;
        for (std::size_t column = 0; column < point.size(); ++column)
            problem.features.at(row, column) = point[column] = static_cast<float>(2 * random.real() - 1);
        problem.truth.push_back(rule(point));
        problem.labels.push_back(rule(point) != (row % 20 == 0));
        (row < trainingRows ? problem.split.training : problem.split.asked).push_back(row);
    }
    return problem;
}

double accuracy(const Problem& problem, const Classifier& classify)
{
    const Labels answers = classify(problem.split, {});
    int right = 0;
    for (std::size_t index = 0; index < answers.size(); ++index)
        right += answers[index] == problem.truth[problem.split.asked[index]];
    return static_cast<double>(right) / askedRows;
}

bool slope(const Point& point)
{
    return point[0] + point[1] - point[2] > 0;
}

bool disc(const Point& point)
{
    return point[0] * point[0] + point[1] * point[1] < 0.6;
}

bool quadrants(const Point& point)
{
    return (point[0] > 0) != (point[1] > 0);
}

DenseMatrix columnOf(const std::vector<float>& values)
{
    DenseMatrix matrix(values.size(), 1);
    for (std::size_t row = 0; row < values.size(); ++row)
        matrix.at(row, 0) = values[row];
    return matrix;
}

} // namespace

Q_DECLARE_METATYPE(Rule)

class ClassifierTest : public QObject {
    Q_OBJECT

private slots:
    /// The references are scikit-learn 1.2's accuracies on these very points: RandomForestClassifier(100), as a mean
    /// over ten seeds, and SVC().
    void classifiesAsWellAsScikitLearn_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<double>("forest");
        QTest::addColumn<double>("svm");
        QTest::newRow("slope") << &slope << 0.905 << 0.928;
        QTest::newRow("disc") << &disc << 0.924 << 0.820;
        QTest::newRow("quadrants") << &quadrants << 0.900 << 0.822;
    }

    void classifiesAsWellAsScikitLearn()
    {
        QFETCH(Rule, rule);
        QFETCH(double, forest);
        QFETCH(double, svm);
        const Problem problem = problemOf(rule);
        const double ourForest = accuracy(problem, forestClassifier(problem.features, problem.labels, 100));
        QVERIFY2(ourForest > forest - 0.02, qPrintable(QString::number(ourForest)));
        const double ourSvm = accuracy(problem, svmClassifier(problem.features, problem.labels));
        QVERIFY2(std::abs(ourSvm - svm) < 0.003, qPrintable(QString::number(ourSvm)));
    }

    void aLabelDoesNotDependOnWhatElseIsAsked()
    {
        Problem problem = problemOf(quadrants);
        const Classifier classify = forestClassifier(problem.features, problem.labels, 3);
        problem.split.asked.resize(60);
        const Labels together = classify(problem.split, {});
        Labels alone;
        for (const std::uint32_t row : problem.split.asked)
            alone.push_back(classify({problem.split.training, {row}, problem.split.seed}, {}).front());
        QVERIFY(alone == together);

        ++problem.split.seed;
        QVERIFY(classify(problem.split, {}) != together);
    }

    void splitsHalfwayBetweenTheClasses()
    {
        const DenseMatrix features = columnOf({0, 0, 0, 0, 10, 10, 10, 10, 4.9F, 5.1F});
        const Labels labels{false, false, false, false, true, true, true, true, false, false};
        const TrainingSplit split{{0, 1, 2, 3, 4, 5, 6, 7}, {8, 9}, 0};
        QVERIFY(forestClassifier(features, labels, 100)(split, {}) == Labels({false, true}));
    }

    void equalRowsGetTheMajorityLabel()
    {
        const DenseMatrix features(6, 3);
        const Labels labels{true, true, true, true, false, false};
        for (const Classifier& classify : {forestClassifier(features, labels, 100), svmClassifier(features, labels)}) {
            QVERIFY(classify({{0, 1, 2, 3, 4}, {5}, 0}, {}).front());
            QVERIFY(!classify({{4, 5}, {0}, 0}, {}).front());
        }
    }

    void fewValuesHaveABinEach()
    {
        std::vector<float> values(1000, 0);
        values[1] = 7;
        values[2] = -3;
        values[3] = 8;
        const BinnedFeature feature = binFeature(values);
        QCOMPARE(feature.bins.size(), 4U);
        QVERIFY(std::ranges::equal(std::span(feature.binOfRow).first(4), std::array{1, 2, 0, 3}));
    }

    void manyValuesShareBinsEvenly()
    {
        std::vector<float> values(10 * BinnedFeature::maxBins);
        std::iota(values.begin(), values.end(), 0.0F);
        const BinnedFeature feature = binFeature(values);
        QCOMPARE(feature.bins.size(), BinnedFeature::maxBins);
        for (const BinnedFeature::Range& bin : feature.bins)
            QCOMPARE(bin.highest - bin.lowest, 9.0F);
    }
};

TL_TEST(ClassifierTest)
#include "classifier_test.moc"

#include "core/base/random.h"
#include "core/learn/pca.h"
#include "support/testing.h"

using namespace tl;

namespace {

using Values = std::vector<std::vector<float>>;

SparseMatrix sparse(const Values& values)
{
    return {values.size(), values.empty() ? 0 : values.front().size(),
            [values](std::size_t row, std::vector<SparseCell>& cells) {
                cells.clear();
                for (std::uint32_t column = 0; column < values[row].size(); ++column) {
                    if (values[row][column] != 0)
                        cells.push_back({column, values[row][column]});
                }
            }};
}

/// Counts with a few strong patterns, and with some rows and columns repeated.
Values patterned(std::size_t rows, std::size_t columns)
{
    Random random(3);
    Values values(rows, std::vector<float>(columns));
    for (std::vector<float>& row : values) {
        const std::array strengths{random.below(40), random.below(15), random.below(2), random.below(2)};
        for (std::size_t column = 0; column < columns; ++column)
            row[column] = static_cast<float>(strengths[column % strengths.size()] + random.below(2));
        row[1] = row[2] = row[0];
    }
    values[1] = values[2] = values[3] = values[0];
    return values;
}

double product(std::span<const float> first, std::span<const float> second)
{
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

/// Scores are principal components exactly when they keep all distances and are uncorrelated.
void verifyIsRotation(const Values& values, const DenseMatrix& scores)
{
    for (std::size_t row = 1; row < values.size(); ++row) {
        double before = 0;
        double after = 0;
        for (std::size_t column = 0; column < values[row].size(); ++column)
            before += std::pow(values[row][column] - values[row - 1][column], 2);
        for (std::size_t column = 0; column < scores.columns(); ++column)
            after += std::pow(scores.at(row, column) - scores.at(row - 1, column), 2);
        QVERIFY(std::abs(after - before) <= 1e-4 * before);
    }
    const double scale = product(scores.column(0), scores.column(0));
    for (std::size_t column = 1; column < scores.columns(); ++column)
        QVERIFY(std::abs(product(scores.column(column), scores.column(column - 1))) < 1e-6 * scale);
}

bool areClose(std::span<const float> first, std::span<const float> second)
{
    return std::ranges::equal(first, second, [](float one, float other) { return std::abs(one - other) < 0.01; });
}

} // namespace

class PcaTest : public QObject {
    Q_OBJECT

private slots:
    void projectsPointsOnTheirLine()
    {
        const Projection projection = principalComponents(sparse({{0, 0}, {3, 4}, {15, 20}}), {.share = 1});
        QVERIFY(areClose(projection.scores.column(0), std::array{-10.0F, -5.0F, 15.0F}));
        QVERIFY(std::ranges::equal(projection.scores.column(1), std::array{0, 0, 0}));
        QCOMPARE(projection.varianceShares, std::vector({1.0, 0.0}));
        QVERIFY(!projection.truncated);
    }

    void isARotationOfTallAndWideMatrices()
    {
        for (const Values& values : {patterned(40, 12), patterned(12, 40)}) {
            const Projection projection = principalComponents(sparse(values), {.share = 1});
            verifyIsRotation(values, projection.scores);
            QVERIFY(std::ranges::is_sorted(projection.varianceShares, std::greater()));
            QCOMPARE(std::reduce(projection.varianceShares.begin(), projection.varianceShares.end()), 1.0);
        }
    }

    void keepsAShareOfTheDimensionsButNoMoreThanRows()
    {
        QCOMPARE(principalComponents(sparse(patterned(40, 20))).scores.columns(), 12U);
        QCOMPARE(principalComponents(sparse(patterned(5, 20))).scores.columns(), 5U);
    }

    void keepsAShareOfTheVariance()
    {
        // The three axes hold 50%, 32% and 18%.
        const SparseMatrix matrix = sparse({{5, 0, 0}, {-5, 0, 0}, {0, 4, 0}, {0, -4, 0}, {0, 0, 3}, {0, 0, -3}});
        QCOMPARE(principalComponents(matrix, {PcaCriterion::Variance, 0.4}).scores.columns(), 1U);
        QCOMPARE(principalComponents(matrix, {PcaCriterion::Variance, 0.6}).scores.columns(), 2U);
        QCOMPARE(principalComponents(matrix, {PcaCriterion::Variance, 0.9}).scores.columns(), 3U);
    }

    void iterationFindsTheSameLeadingComponents()
    {
        const SparseMatrix matrix = sparse(patterned(80, 60));
        const Projection exact = principalComponents(matrix);
        const Projection truncated = principalComponents(matrix, {.exactSide = 20, .truncatedComponents = 12});
        QVERIFY(truncated.truncated);
        QCOMPARE(truncated.scores.columns(), 12U);
        for (const Projection& iterated : {truncated, leadingComponents(matrix, 2)}) {
            QVERIFY(areClose(iterated.scores.column(0), exact.scores.column(0)));
            QVERIFY(areClose(iterated.scores.column(1), exact.scores.column(1)));
            QVERIFY(iterated.scores.at(0, 1) == iterated.scores.at(3, 1));
        }
    }

    void doesNotDependOnTheThreads()
    {
        const SparseMatrix matrix = sparse(patterned(80, 60));
        for (const std::size_t exactSide : {20, 800}) {
            const DenseMatrix one = principalComponents(matrix, {.exactSide = exactSide, .threads = 1}).scores;
            const DenseMatrix five = principalComponents(matrix, {.exactSide = exactSide, .threads = 5}).scores;
            for (std::size_t column = 0; column < one.columns(); ++column)
                QVERIFY(std::ranges::equal(one.column(column), five.column(column)));
        }
    }

    void noVarianceGivesZeros()
    {
        for (const Values& values : {Values(), Values(3), Values(1, {1, 2}), Values(7, {3, 0, 1})}) {
            const SparseMatrix matrix = sparse(values);
            for (const Projection& projection : {principalComponents(matrix), leadingComponents(matrix, 2),
                                                 principalComponents(matrix, {PcaCriterion::Variance})}) {
                QCOMPARE(projection.scores.rows(), values.size());
                QCOMPARE(product(projection.scores.column(0), projection.scores.column(0)), 0.0);
                QCOMPARE(projection.varianceShares.front(), 0.0);
            }
        }
    }

    void iterationBearsFewerRowsThanVectors()
    {
        const Projection projection = leadingComponents(sparse({{0, 0}, {3, 4}, {15, 20}}), 2);
        QVERIFY(areClose(projection.scores.column(0), std::array{-10.0F, -5.0F, 15.0F}));
        QVERIFY(areClose(projection.scores.column(1), std::array{0.0F, 0.0F, 0.0F}));
    }

    void stopsWithinARowOfBeingCancelled()
    {
        const SparseMatrix whole = sparse(patterned(80, 60));
        for (const int lastRead : {10, 100, 500}) {
            std::stop_source stop;
            int reads = 0;
            const auto readAndCancel = [&](std::size_t row, std::vector<SparseCell>& cells) {
                whole.readRow(row, cells);
                if (++reads == lastRead)
                    stop.request_stop();
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, principalComponents({whole.rows, whole.columns, readAndCancel},
                                                                    {.exactSide = 20, .threads = 1},
                                                                    Progress({}, stop.get_token())));
            QCOMPARE(reads, lastRead);
        }
    }
};

TL_TEST(PcaTest)
#include "pca_test.moc"

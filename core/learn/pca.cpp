#include "core/learn/pca.h"

#include "core/base/tr.h"
#include "core/learn/components.h"

#include <algorithm>
#include <cmath>

namespace tl {
namespace {

double shareOf(const Vector& component, const MatrixSurvey& survey)
{
    return survey.scatter > 0 ? std::min(1.0, dot(component, component) / survey.scatter) : 0;
}

/// The fewest components that explain more than `share` of the variance, or all of them.
std::size_t countExplaining(double share, const Vectors& components, const MatrixSurvey& survey)
{
    std::size_t count = 0;
    for (double explained = 0; count < components.size() && explained <= share; ++count)
        explained += shareOf(components[count], survey);
    return std::max<std::size_t>(count, 1);
}

Projection toProjection(const Vectors& components, std::size_t count, const MatrixSurvey& survey, bool truncated)
{
    Projection projection{DenseMatrix(survey.rows.groupOf.size(), count), Vector(count), truncated};
    for (std::size_t index = 0; index < std::min(count, components.size()); ++index) {
        const Vector& scores = components[index];
        // A component's sign is arbitrary. Fixing it keeps a picture from flipping between two runs.
        const auto [lowest, highest] = std::minmax_element(scores.begin(), scores.end());
        const double sign = -*lowest > *highest ? -1 : 1;
        for (std::size_t row = 0; row < scores.size(); ++row)
            projection.scores.at(row, index) = static_cast<float>(sign * scores[row]);
        projection.varianceShares[index] = shareOf(scores, survey);
    }
    return projection;
}

} // namespace

Projection principalComponents(const SparseMatrix& matrix, const PcaOptions& options, const Progress& progress)
{
    progress.report(Tr::tr("Finding the principal components"));
    const MatrixSurvey survey = surveyMatrix(matrix, progress);
    const std::size_t rows = survey.rows.groups();
    const std::size_t columns = survey.columns.groups();
    const bool truncated = std::min(rows, columns) > options.exactSide || rows * columns > options.exactCells;

    const bool byVariance = options.criterion == PcaCriterion::Variance;
    const auto dimensions = static_cast<std::size_t>(std::lround(options.share * static_cast<double>(matrix.columns)));
    std::size_t count = std::min(matrix.rows, byVariance ? matrix.columns : dimensions);
    count = std::max<std::size_t>(1, truncated ? std::min(count, options.truncatedComponents) : count);

    const Vectors components = truncated ? iteratedComponents(matrix, count, options.threads, progress)
                                         : exactComponents(matrix, survey, count, options.threads, progress);
    if (byVariance)
        count = countExplaining(options.share, components, survey);
    return toProjection(components, count, survey, truncated);
}

Projection leadingComponents(const SparseMatrix& matrix, std::size_t count, const Progress& progress)
{
    const MatrixSurvey survey = surveyMatrix(matrix, progress);
    const Vectors components = survey.rows.groups() > 1 ? iteratedComponents(matrix, count, 0, progress) : Vectors();
    return toProjection(components, count, survey, true);
}

} // namespace tl

#include "core/localize/ensemble_detector.h"

#include "core/base/tr.h"
#include "core/learn/ensemble.h"
#include "core/localize/features.h"

namespace tl {
namespace {

using MakeClassifier = std::function<Classifier(const DenseMatrix& features, const Labels& labels)>;

QStringList notesOn(const Projection& projection, const EnsembleVotes& votes, const DetectorOptions& options)
{
    QStringList notes;
    if (votes.voters == 0) {
        notes << Tr::tr("There are too few passing tests to train on, so none is flagged: the detector needs at "
                        "least %1.")
                     .arg(options.parts + 1);
    } else if (projection.varianceShares.front() == 0) {
        notes << Tr::tr("All tests look alike to the detector, so its verdicts only reflect how many of them fail.");
    }
    if (projection.truncated) {
        notes << Tr::tr("The run is too large for exact PCA, so it was truncated: the detector used principal "
                        "components found by iteration, and only the first %1.")
                     .arg(projection.scores.columns());
    }
    return notes;
}

Detection detectByEnsemble(const DetectorInput& input, const MakeClassifier& makeClassifier, const Progress& progress)
{
    const DetectorOptions& options = input.options;
    const std::vector<Role>& roles = input.tally.spectrum().roles;
    const TestFeatures features = comboFeatures(input.tally, options.combo, progress);
    const Projection projection =
        principalComponents(features.matrix, {.criterion = options.pca, .threads = options.threads}, progress);

    Labels fails;
    for (const int test : features.tests)
        fails.push_back(roles[test] == Role::Failing);
    const EnsembleVotes votes =
        voteOnNegatives(fails, makeClassifier(projection.scores, fails),
                        {options.chunkSize, options.parts, options.seed, options.threads}, progress);

    Detection detection{std::vector<Detection::Guess>(roles.size()), votes.voters, notesOn(projection, votes, options)};
    for (std::size_t row = 0; row < features.tests.size() && votes.voters > 0; ++row)
        detection.tests[features.tests[row]] = {votes.carried(row),
                                                static_cast<double>(votes.votes[row]) / votes.voters};
    return detection;
}

} // namespace

Detection detectByForest(const DetectorInput& input, const Progress& progress)
{
    const auto makeForest = [&](const DenseMatrix& features, const Labels& labels) {
        return forestClassifier(features, labels, input.options.trees, progress);
    };
    return detectByEnsemble(input, makeForest, progress);
}

Detection detectBySvm(const DetectorInput& input, const Progress& progress)
{
    return detectByEnsemble(input, svmClassifier, progress);
}

} // namespace tl

#include "core/localize/detector.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/localize/belief_detector.h"
#include "core/localize/ensemble_detector.h"
#include "core/localize/overlap_detector.h"

#include <array>

namespace tl {

namespace {

Detection detectNothing(const DetectorInput& input, const Progress& /*progress*/)
{
    return {std::vector<Detection::Guess>(input.tally.spectrum().roles.size())};
}

constexpr std::array detectorTable{
    Detector{"belief", QT_TRANSLATE_NOOP("Tr", "Belief"),
             QT_TRANSLATE_NOOP("Tr", "Flags a passing test only when it almost surely runs the fault, or runs a line "
                                     "that you marked as faulty."),
             detectByBelief, false},
    Detector{"overlap", QT_TRANSLATE_NOOP("Tr", "Overlap"),
             QT_TRANSLATE_NOOP("Tr", "Flags the passing tests that run the most suspicious lines. It finds most "
                                     "CC tests, with some false alarms."),
             detectByOverlap, false},
    Detector{"forest", QT_TRANSLATE_NOOP("Tr", "Forest"),
             QT_TRANSLATE_NOOP("Tr", "The published method: flags the passing tests that random forests take for "
                                     "failing. It is seldom wrong, but finds few CC tests."),
             detectByForest, true},
    Detector{"svm", QT_TRANSLATE_NOOP("Tr", "SVM"),
             QT_TRANSLATE_NOOP("Tr", "The published baseline: the same vote, among support vector machines."),
             detectBySvm, true},
    Detector{"none", QT_TRANSLATE_NOOP("Tr", "None"),
             QT_TRANSLATE_NOOP("Tr", "Only the tests that you confirm count as CC."), detectNothing, false},
};

} // namespace

std::span<const Detector> detectors()
{
    return detectorTable;
}

const Detector& detectorNamed(const QString& name)
{
    for (const Detector& detector : detectorTable) {
        if (name == QLatin1StringView(detector.name))
            return detector;
    }
    throw Error(Tr::tr("There is no detector called '%1'.").arg(name));
}

Detection detect(const Detector& detector, const DetectorInput& input, const Progress& progress)
{
    const TestCount tests = input.tally.tests();
    if (tests.failing == 0 || tests.passing == 0 || input.tally.spectrum().lines.empty())
        return detectNothing(input, progress);
    return detector.detect(input, progress);
}

} // namespace tl

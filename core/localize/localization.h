#pragma once

#include "core/coverage/marks.h"
#include "core/localize/detector.h"
#include "core/localize/failure_groups.h"
#include "core/localize/ranking.h"

#include <optional>

namespace tl {

/// What becomes of CC tests: nothing, they count as failing, or they are dropped.
enum class Strategy { None, Flip, Trim };

/// As --strategy takes them, in the order of Strategy.
QStringList strategyNames();

/// The bounds of DetectorOptions that the programs offer; each starts at 1.
constexpr int greatestCombo = 3;
constexpr int greatestChunk = 100'000;
constexpr int mostParts = 99;
constexpr int mostTrees = 10'000;

struct LocalizeOptions {
    QString formula = QString::fromLatin1(formulas().front().name);
    QString detector = QString::fromLatin1(detectors().front().name);
    /// Flip and trim are what-ifs: on real faults they do harm more often than good.
    Strategy strategy = Strategy::None;
    DetectorOptions ensemble = {};
    Scope scope = {};

    bool operator==(const LocalizeOptions&) const = default;
};

/// Whether a test is taken for coincidentally correct.
struct Verdict {
    /// With FaultyLine, the test runs a line that the user has marked as faulty.
    enum class Source { Detector, User, FaultyLine };
    /// What a CC test needs to catch the fault. Only experiments can tell.
    enum class Lack { Untried, Check, Input };

    bool isCc = false;
    /// The detector's, whatever the user says.
    double probability = 0;
    Source source = Source::Detector;
    Lack lacks = Lack::Untried;
    TestTrials trials = {};
};

struct FileCoverage {
    /// Index into Run::files.
    int file = 0;
    /// The lines that the run lists. Only if Run::listsUnexecutedLines is this the base of a percentage.
    int listed = 0;
    int executed = 0;
    int executedByFailing = 0;
};

/// The rank of the best-placed faulty line over the number of executed lines, with all CC tests handled at once.
struct Costs {
    double none = 0;
    double flip = 0;
    double trim = 0;
};

/// The whole analysis of one run. It never changes, so threads may share it.
struct Localization {
    /// Never null. Snapshots of one run and scope share it.
    std::shared_ptr<const Spectrum> spectrum;
    /// Never null: `spectrum`, counted as recorded.
    std::shared_ptr<const Tally> recorded;
    LocalizeOptions options;
    Marks marks;
    TrialsPtr trials;
    Evidence evidence;

    Detection detection;
    /// The lines that CC tests are tried against: those marked faulty, or else the detector's likeliest.
    std::vector<int> guiltyLines;
    /// For each test.
    std::vector<Verdict> verdicts;
    /// Of all the run's failing tests, whichever of them the scope selects.
    std::vector<FailureGroup> groups;
    /// The same, as coverage alone has them.
    std::vector<FailureGroup> coverageGroups;

    /// Best first.
    std::vector<RankedLine> lines;
    /// For each line of the run, its index in `lines`; −1 if it is not ranked.
    std::vector<int> positions;
    /// Best first; no functions where the input names none.
    std::vector<RankedLine> functions;
    std::vector<RankedLine> files;
    /// In the order of Run::files, less test code.
    std::vector<FileCoverage> coverage;

    /// For each line of the run, whether the stack trace of a failing test of the spectrum names it.
    std::vector<bool> isTraced;
    /// For each line of the run, whether it is marked so.
    std::vector<bool> isInnocent;
    /// The ranked lines that are marked faulty.
    std::vector<int> faultyLines;
    /// Where there are such lines, and a failing test.
    std::optional<Costs> costs;
    /// Where the evidence is thin or missing, in whole sentences; the weightiest first.
    QStringList notes;

    const Run& run() const { return *spectrum->run; }
    /// As recorded.
    TestCount testCount() const { return recorded->tests(); }
    /// The likeliest first.
    std::vector<int> ccTests() const;
    /// Whether any test counts otherwise than as recorded.
    bool handlesCcTests() const;
    /// Whether a strategy acts on the test. One that only runs a marked line is not, or the costs would judge the
    /// marks.
    bool isHandled(int test) const;
    /// The counts under a strategy: the tests that the user has confirmed are flipped under every one.
    Tally tallyUnder(Strategy strategy) const;
    /// Needs a faulty line.
    double costOf(const Tally& tally) const;
    const std::vector<RankedLine>& ranking(Level level) const;
    /// Null if the line is not ranked.
    const RankedLine* ranked(int line) const { return positions[line] < 0 ? nullptr : &lines[positions[line]]; }
};

using LocalizationPtr = std::shared_ptr<const Localization>;

/// What `previous` knows that still holds, such as an ensemble's verdicts, is not worked out again.
/// Throws Error for options that do not fit the run. Marks that do not fit it are ignored.
LocalizationPtr localize(const RunPtr& run, const LocalizeOptions& options = {}, const Marks& marks = {},
                         const Progress& progress = {}, const LocalizationPtr& previous = {}, TrialsPtr trials = {});

/// The same analysis with other trials, or other options.
LocalizationPtr withTrials(const LocalizationPtr& localization, TrialsPtr trials);
LocalizationPtr withOptions(const LocalizationPtr& localization, const LocalizeOptions& options,
                            const Progress& progress = {});

} // namespace tl

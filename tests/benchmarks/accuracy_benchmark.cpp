// Measures every formula and detector on faulty versions whose faults are known.
// usage: accuracy-benchmark [--quick] VERSION_FOLDER…     each with coverage.csv.gz and truth.json
// --quick leaves out the ensembles.

#include "core/base/tr.h"
#include "core/coverage/read.h"
#include "core/localize/comparison.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

using namespace tl;

namespace {

struct Version {
    RunPtr run;
    Marks truth;
};

Version readVersion(const QDir& folder)
{
    Version version{std::make_shared<const Run>(readRun({{folder.filePath(u"coverage.csv.gz"_s)}}).run), {}};
    QFile truth(folder.filePath(u"truth.json"_s));
    if (!truth.open(QIODevice::ReadOnly))
        throw Error(truth.errorString(), truth.fileName());
    for (const auto& line : QJsonDocument::fromJson(truth.readAll())[u"faulty"].toArray()) {
        const QString place = line.toString();
        version.truth.lines[{place.section(u':', 0, -2), place.section(u':', -1).toInt()}] = LineMark::Faulty;
    }
    return version;
}

struct Mean {
    double sum = 0;
    int count = 0;

    void add(double value)
    {
        sum += value;
        ++count;
    }
    double value() const { return count > 0 ? sum / count : 0; }
};

double rankAt(double cost, const Localization& localization)
{
    return cost * double(localization.lines.size());
}

void measureFormula(const Formula& formula, const std::vector<Version>& versions)
{
    Mean cost;
    Mean rank;
    std::map<int, int> within{{1, 0}, {3, 0}, {5, 0}, {10, 0}};
    for (const Version& version : versions) {
        const auto result = localize(version.run, {QString::fromLatin1(formula.name), u"none"_s}, version.truth);
        const double faultRank = std::ranges::find_if(result->lines, &RankedLine::isFaulty)->rank;
        cost.add(result->costs->none);
        rank.add(faultRank);
        for (auto& [top, count] : within)
            count += faultRank <= top ? 1 : 0;
    }
    std::printf("%-12s %6.2f %6.2f%%  %d/%d/%d/%d\n", formula.name, rank.value(), 100 * cost.value(), within[1],
                within[3], within[5], within[10]);
}

struct DetectorScore {
    Mean precision, recall, f1, flipped, trimmed;
    CostRow pooled;
    /// In the versions that have no CC test.
    int baselessAlarms = 0;

    void add(const Localization& result)
    {
        const CostRow row = judgeVerdicts(result);
        if (row.flagged > 0)
            precision.add(*row.precision());
        if (row.trueCc > 0) {
            recall.add(*row.recall());
            f1.add(2.0 * row.right / (row.flagged + row.trueCc));
        } else {
            baselessAlarms += row.flagged;
        }
        pooled.flagged += row.flagged;
        pooled.right += row.right;
        pooled.trueCc += row.trueCc;
        flipped.add(rankAt(row.allAtOnce.flip, result));
        trimmed.add(rankAt(row.allAtOnce.trim, result));
    }
};

void measureDetector(const Detector& detector, PcaCriterion criterion, const std::vector<Version>& versions)
{
    LocalizeOptions options{u"ochiai"_s, QString::fromLatin1(detector.name)};
    options.ensemble.pca = criterion;
    DetectorScore score;
    for (const Version& version : versions)
        score.add(*localize(version.run, options, version.truth));
    const CostRow& all = score.pooled;
    std::printf("%-8s %-9s %9.3f %6.3f %6.3f %9.3f %12d %13d %8.1f %8.1f\n", detector.name,
                criterion == PcaCriterion::Variance ? "variance" : "", score.precision.value(), score.recall.value(),
                score.f1.value(), 2.0 * all.right / std::max(1, all.flagged + all.trueCc), all.flagged - all.right,
                score.baselessAlarms, score.flipped.value(), score.trimmed.value());
    std::fflush(stdout);
}

void measure(const std::vector<Version>& versions, bool isQuick)
{
    const auto hasOneGroup = [](const Version& version) { return localize(version.run)->groups.size() == 1; };
    std::printf("%zu versions, %td with one group of failing tests\n\n", versions.size(),
                std::ranges::count_if(versions, hasOneGroup));
    std::puts("formula         MFR    cost  top 1/3/5/10");
    for (const Formula& formula : formulas())
        measureFormula(formula, versions);

    std::puts("\ndetector           precision recall     F1 pooled F1 false alarms with no CC test  "
              "Ochiai MFR: flip, trim");
    for (const Detector& detector : detectors()) {
        if (detector.isEnsemble && isQuick)
            continue;
        measureDetector(detector, PcaCriterion::Dimensions, versions);
        if (detector.isEnsemble)
            measureDetector(detector, PcaCriterion::Variance, versions);
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    QStringList folders = QCoreApplication::arguments().mid(1);
    const bool isQuick = folders.removeAll(u"--quick"_s) > 0;
    if (folders.isEmpty())
        throw Error(u"usage: accuracy-benchmark [--quick] VERSION_FOLDER..."_s);
    std::vector<Version> versions;
    for (const QString& folder : folders)
        versions.push_back(readVersion(folder));
    measure(versions, isQuick);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

#pragma once

#include "core/localize/localization.h"

namespace tl {

struct CostRange {
    double least = 0;
    double most = 0;
};

/// A row of the paper's table: how one detector, on one set of features, does against the lines marked faulty.
struct CostRow {
    /// Detector::name.
    QString detector;
    /// 0 for a detector that takes no feature set.
    int combo = 0;
    /// The tests taken for CC, those of them that run a faulty line, and all the passing tests that do.
    int flagged = 0;
    int right = 0;
    int trueCc = 0;
    /// `none` is the original cost.
    Costs allAtOnce;
    /// Over the CC tests, each handled alone; the original cost where there is none.
    CostRange flipEach;
    CostRange trimEach;

    /// "Overlap", or "Forest, Combo2".
    QString title() const;
    /// None where nothing is flagged, and where there is no true CC test.
    std::optional<double> precision() const;
    std::optional<double> recall() const;
};

/// The row of the snapshot's own detector, less the ranges. Like all that follows, it needs Localization::costs.
CostRow judgeVerdicts(const Localization& localization);
/// The whole row, which ranks all lines twice for each CC test.
CostRow costRowOf(const Localization& localization, const Progress& progress = {});

/// Whether costRowOf() takes less than about a second.
bool isQuickToCost(const Localization& localization);

/// A row for every detector and feature set, under the snapshot's other options and marks.
std::vector<CostRow> compareDetectors(const LocalizationPtr& localization, const Progress& progress = {});

/// A passing test that does is a true CC test.
bool runsFaultyLine(const Localization& localization, int test);

/// The rows as text, under a caption and a header.
QString costTableCaption();
QStringList costTableHeader();
QStringList costTableRow(const CostRow& row);

} // namespace tl

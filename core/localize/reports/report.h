#pragma once

#include "core/coverage/recording.h"
#include "core/localize/comparison.h"
#include "core/localize/explanation.h"
#include "core/localize/line_filter.h"
#include "core/localize/reasons.h"
#include "core/localize/run_difference.h"
#include "core/localize/unchecked.h"

#include <QJsonObject>

#include <map>

namespace tl {

/// What a project's history knows of a test.
struct TestAdvice {
    /// More fields for the test's JSON.
    QJsonObject fields;
    /// The checks to add, each as its name and the reason.
    QStringList checks;
};

/// All that a report says. The formats only lay it out.
struct FaultReport {
    LocalizationPtr localization;
    QString runName = {};
    /// Of the ranking in a format that has only one.
    Level level = Level::Line;
    LineFilter filter = {};
    /// The most entries of a ranking; 0 leaves it to the format.
    int top = 0;
    /// From reading the run.
    QStringList warnings = {};
    /// The paper's table.
    std::vector<CostRow> costRows = {};
    /// By test.
    std::map<int, Explanation> explanations = {};
    std::map<int, TestAdvice> advice = {};
    /// For each of Run::files, where it is on this machine; empty where that is not known.
    QStringList sources = {};
    QString sourceRoot = {};
    SuiteOrigin suite = {};
    /// Where the failing tests fall into groups and the source is known, an analysis for each of the first few.
    std::vector<LocalizationPtr> causes = {};
    std::optional<RunDifference> difference = {};

    /// Filtered, and cut at `top` or else at `most`.
    std::vector<RankedLine> ranking(Level of, int most = INT_MAX) const;
    /// Why a test has its verdict, and the checks to add, a sentence or two an item.
    QStringList groundsOf(int test) const;
    /// The best lines of one of `causes`.
    std::vector<RankedLine> suspectsOf(const Localization& cause) const;
    /// The formula, detector and strategy.
    QString settingsText() const;
};

struct ReportFormat {
    /// As --format takes it, and the extension of its files.
    const char* name;
    /// Marked for translation.
    const char* title;
    QByteArray (*write)(const FaultReport& report);
    /// Whether it reads FaultReport::sources.
    bool usesSources = false;
};

std::span<const ReportFormat> reportFormats();

QByteArray csvReport(const FaultReport& report);
QByteArray jsonReport(const FaultReport& report);
QByteArray sarifReport(const FaultReport& report);
QByteArray htmlReport(const FaultReport& report);
QByteArray markdownReport(const FaultReport& report);

/// The ranking as text for people, under a header.
QStringList rankingHeader(const FaultReport& report);
QStringList rankingRow(const FaultReport& report, const RankedLine& entry);

/// The same for the coverage of a file, with a percentage only where it is known.
QStringList coverageHeader(const Run& run);
QStringList coverageRow(const Run& run, const FileCoverage& file);

/// The same for code that an audit found unchecked.
QStringList uncheckedHeader();
QStringList uncheckedRow(const Run& run, const UncheckedCode& code);
QJsonObject uncheckedJson(const Run& run, const UncheckedCode& code);

/// The first few names, and how many more there are.
QString fewNames(const QStringList& names);

/// "faulty", "innocent", "in trace", or nothing.
QString markText(const Localization& localization, const RankedLine& entry);

/// Three decimals, or three digits of a huge score.
QString scoreText(double score);

} // namespace tl

#include "ui/faults/charts/coverage_chart.h"

#include "core/localize/caveats.h"
#include "ui/faults/charts/test_kind.h"
#include "ui/widgets/chart_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QHorizontalStackedBarSeries>
#include <QScrollBar>
#include <QValueAxis>

namespace tl {

namespace {

/// In lines of text: the legend and the lower axis, and one bar.
constexpr double frameHeight = 7;
constexpr double barPitch = 1.45;
constexpr int labelCharacters = 26;

std::vector<FileCoverage> mostSuspiciousFirst(const Localization& localization)
{
    std::vector<std::size_t> places(localization.run().files.size(), localization.files.size());
    for (std::size_t place = 0; place < localization.files.size(); ++place)
        places[localization.run().lines[localization.files[place].line].file] = place;
    std::vector<FileCoverage> files = localization.coverage;
    std::stable_sort(files.begin(), files.end(), [&](const FileCoverage& first, const FileCoverage& second) {
        return places[first.file] < places[second.file];
    });
    return files;
}

QString tipFor(const Run& run, const FileCoverage& file)
{
    const std::optional<double> share = coverageShare(run, file);
    const QString executed =
        share ? Tr::tr("Lines run: %L1 of %L2 (%3)").arg(file.executed).arg(file.listed).arg(percentText(*share))
              : Tr::tr("Lines run: %L1").arg(file.executed);
    return QStringList{run.files[file.file], executed, Tr::tr("Run by failing tests: %L1").arg(file.executedByFailing)}
        .join('\n');
}

QBarCategoryAxis* fileAxis(const Run& run, const std::vector<FileCoverage>& files, const QFontMetrics& metrics)
{
    QStringList labels;
    for (const FileCoverage& file : files) {
        const QString name = run.files[file.file].section('/', -1);
        QString label =
            metrics.elidedText(name, Qt::ElideMiddle, labelCharacters * metrics.averageCharWidth()).toHtmlEscaped();
        // The axis drops a repeated label, so namesakes differ by a space of no width.
        while (labels.contains(label))
            label += u'\u200b';
        labels << label;
    }
    auto* axis = new QBarCategoryAxis;
    axis->setTitleText(Tr::tr("File"));
    axis->setCategories(labels);
    axis->setTruncateLabels(false);
    axis->setGridLineVisible(false);
    return axis;
}

} // namespace

CoverageChart::CoverageChart()
    : m_panel(new ChartPanel(u"coverageChart"_s, Tr::tr("Coverage by file"))), m_scrollBar(new QScrollBar)
{
    m_scrollBar->setObjectName("coverageScrollBar");
    m_scrollBar->setAccessibleName(Tr::tr("Files"));
    m_scrollBar->setFocusPolicy(Qt::StrongFocus);
    rowOf({m_panel, m_scrollBar}, this)->setSpacing(0);
    m_panel->findChild<QChartView*>()->viewport()->installEventFilter(this);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &CoverageChart::drawFiles);
}

void CoverageChart::refresh()
{
    m_run = localization()->spectrum->run;
    m_files = mostSuspiciousFirst(*localization());
    fitScrollBar();
    drawFiles();
}

void CoverageChart::resizeEvent(QResizeEvent* event)
{
    SnapshotChart::resizeEvent(event);
    const int fittedBefore = m_scrollBar->pageStep();
    fitScrollBar();
    if (m_scrollBar->pageStep() != fittedBefore)
        drawFiles();
}

bool CoverageChart::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return event->type() == QEvent::Wheel && m_scrollBar->event(event);
}

void CoverageChart::fitScrollBar()
{
    const double textLines = static_cast<double>(height()) / fontMetrics().height();
    const int fitting = std::max(1, static_cast<int>((textLines - frameHeight) / barPitch));
    m_scrollBar->setPageStep(fitting);
    m_scrollBar->setMaximum(std::max(0, static_cast<int>(m_files.size()) - fitting));
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
}

void CoverageChart::drawFiles()
{
    if (!m_run)
        return;
    // The axis runs upwards, and keeps its scale while the files scroll.
    const auto first = m_files.begin() + m_scrollBar->value();
    std::vector<FileCoverage> files(first, first + std::min<qsizetype>(m_scrollBar->pageStep(), m_files.end() - first));
    std::reverse(files.begin(), files.end());
    int longest = 0;
    for (const FileCoverage& file : m_files)
        longest = std::max(longest, m_run->listsUnexecutedLines ? file.listed : file.executed);

    m_panel->draw([this, run = m_run, files, longest](QChart& chart) {
        QValueAxis* lines = ChartPanel::roundAxis(Tr::tr("Lines"), 0, longest, 1);
        ChartPanel::plot(chart, seriesOf(run, files), lines, fileAxis(*run, files, fontMetrics()));
        lines->setRange(0, std::max(longest, 1));
    });
}

QAbstractBarSeries* CoverageChart::seriesOf(const RunPtr& run, const std::vector<FileCoverage>& files)
{
    auto* series = new QHorizontalStackedBarSeries;
    // A few files get bars no thicker than many do.
    series->setBarWidth(0.7 * static_cast<double>(files.size()) / m_scrollBar->pageStep());
    const auto addPart = [&](const QString& name, const QColor& colour, int (*linesOf)(const FileCoverage&)) {
        auto* part = new QBarSet(name);
        part->setColor(colour);
        part->setBorderColor(palette().base().color());
        for (const FileCoverage& file : files)
            part->append(linesOf(file));
        series->append(part);
    };
    addPart(Tr::tr("Run by failing tests"), testKindColour(TestKind::Failing),
            [](const FileCoverage& file) { return file.executedByFailing; });
    addPart(Tr::tr("Only by passing tests"), testKindColour(TestKind::Passing),
            [](const FileCoverage& file) { return file.executed - file.executedByFailing; });
    if (run->listsUnexecutedLines)
        addPart(Tr::tr("Not run"), theme::line(), [](const FileCoverage& file) { return file.listed - file.executed; });

    connect(series, &QAbstractBarSeries::hovered, this,
            [run, files](bool isOver, int bar) { ChartPanel::showTip(isOver, tipFor(*run, files.at(bar))); });
    connect(series, &QAbstractBarSeries::clicked, this,
            [this, files](int bar) { emit fileActivated(files.at(bar).file); });
    return series;
}

} // namespace tl

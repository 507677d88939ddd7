#include "support/testing.h"
#include "ui/faults/charts/cost_chart.h"
#include "ui/faults/charts/fault_charts.h"
#include "ui/faults/charts/matrix_view.h"
#include "ui/widgets/dialogs.h"

#include <QAbstractBarSeries>
#include <QAction>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QScrollBar>
#include <QSignalSpy>
#include <QXYSeries>

using namespace tl;

namespace {

constexpr int fileCount = 40;
constexpr int faultyFile = 30;
constexpr std::uint32_t faultyLine = 3 * faultyFile + 1;

/// Files of three lines, all called <b>.py. Every test runs the first line of each. Tests 0 and 1 also run the faulty
/// line, and test 0 fails; the other 18 each run the second line of one file.
LocalizationPtr example()
{
    Run run;
    run.listsUnexecutedLines = true;
    for (int file = 0; file < fileCount; ++file) {
        run.files << u"src/%1/<b>.py"_s.arg(100 + file);
        run.lines.insert(run.lines.end(), {{file, 1}, {file, 2}, {file, 3}});
    }
    for (std::uint32_t test = 0; test < 20; ++test) {
        std::vector<Hit> hits;
        for (std::uint32_t line = 0; line < run.lines.size(); ++line) {
            if (line % 3 == 0 || line == (test < 2 ? faultyLine : 3 * test + 1))
                hits.push_back({line, 1});
        }
        run.tests.push_back({u"test%1"_s.arg(test), test == 0 ? Outcome::Failed : Outcome::Passed, hits});
    }
    Marks marks;
    for (std::uint32_t test = 1; test < run.tests.size(); ++test)
        marks.verdicts[run.tests[test].name] = test == 1;
    return localize(std::make_shared<const Run>(run), {}, marks);
}

struct ShownCharts {
    Jobs jobs;
    FaultCharts charts{jobs};
    QSignalSpy tests{&charts, &FaultCharts::testActivated};
    QSignalSpy lines{&charts, &FaultCharts::lineActivated};
    QSignalSpy files{&charts, &FaultCharts::fileActivated};

    explicit ShownCharts(int tab, const LocalizationPtr& localization = example())
    {
        charts.resize(700, 360);
        charts.setCurrentIndex(tab);
        charts.setLocalization(localization);
        charts.show();
        settle();
    }

    void settle()
    {
        QTRY_VERIFY(jobs.isIdle());
        QCoreApplication::processEvents();
    }

    template <typename Type>
    Type& find(const QString& name = {}) const
    {
        return *charts.currentWidget()->findChild<Type*>(name);
    }

    QList<QAbstractSeries*> series() const { return find<QChartView>().chart()->series(); }

    void clickValue(const QPointF& value, QAbstractSeries* series) const
    {
        auto& view = find<QChartView>();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.mapFromScene(view.chart()->mapToPosition(value, series)));
    }
};

enum Tab { MapTab, MatrixTab, CoverageTab };

} // namespace

class FaultChartsTest : public QObject {
    Q_OBJECT

private slots:
    void theMapCountsEachKindAndLeadsToATest()
    {
        ShownCharts shown(MapTab);
        QStringList names;
        for (const QAbstractSeries* series : shown.series())
            names << series->name();
        QCOMPARE(names, QStringList({"", "Passing (18)", "Possibly CC (1)", "Failing (1)"}));

        auto* failing = qobject_cast<QXYSeries*>(shown.series().last());
        shown.clickValue(failing->at(0), failing);
        QCOMPARE(shown.tests.takeFirst().first().toInt(), 0);
        QCOMPARE(qobject_cast<QXYSeries*>(shown.series().first())->at(1), failing->at(0));
    }

    void theMatrixPutsFailuresAndSuspectsFirst()
    {
        const MatrixLayout layout = layOutMatrix(example(), LineOrder::BySuspicion);
        QCOMPARE(layout.size(), QSize(fileCount + 19, 2 + 2 + 18));
        QCOMPARE(layout.lineOfColumn.front(), int(faultyLine));
        QCOMPARE(layout.bandAt(3).testAt(3), 1);

        const QImage image =
            renderMatrix(layout, {{}, layout.size()}, {999, 999}, {Qt::red, Qt::green, Qt::blue}, {}).image;
        QCOMPARE(image.size(), layout.size());
        QCOMPARE(image.pixelColor(0, 0), Qt::red);
        QCOMPARE(image.pixelColor(0, 3), Qt::green);
        QCOMPARE(image.pixelColor(0, 4).alpha(), 0);
        QCOMPARE(image.pixelColor(1, 4), Qt::blue);
    }

    void aPixelOfManyCellsShowsTheirShare()
    {
        // The faulty line, and one that every test runs, under the passing tests.
        const MatrixLayout layout = layOutMatrix(example(), LineOrder::BySuspicion);
        const QImage image = renderMatrix(layout, {0, 4, 2, 18}, {1, 1}, {Qt::red, Qt::green, Qt::blue}, {}).image;
        QCOMPARE(image.pixelColor(0, 0), QColor(0, 0, 255, 150));
    }

    void theMatrixZoomsMovesAndLeadsToACell()
    {
        ShownCharts shown(MatrixTab);
        auto& view = shown.find<MatrixView>();
        const QRectF whole = view.cellsInView();
        shown.find<QAction>("matrixZoomIn").trigger();
        QCOMPARE(view.cellsInView().size(), whole.size() / 1.5);

        QTest::mouseClick(&view, Qt::LeftButton, {}, view.frame().cellsToPixels.map(QPointF(0.5, 2.5)).toPoint());
        QCOMPARE(shown.tests.takeFirst().first().toInt(), 1);
        QCOMPARE(shown.lines.takeFirst().first().toInt(), int(faultyLine));

        for (int press = 0; press < 9; ++press)
            QTest::keyClick(&view, Qt::Key_Right);
        QCOMPARE(view.cellsInView().right(), whole.right());
        shown.find<QAction>("matrixFit").trigger();
        QCOMPARE(view.cellsInView(), whole);
    }

    void coverageStartsAtTheSuspectFileAndScrolls()
    {
        ShownCharts shown(CoverageTab);
        auto* bars = qobject_cast<QAbstractBarSeries*>(shown.series().first());
        const int top = bars->barSets().first()->count() - 1;
        QList<double> parts;
        for (const QBarSet* part : bars->barSets())
            parts << part->at(top);
        QCOMPARE(parts, QList<double>({2, 0, 1}));

        const auto* names = qobject_cast<QBarCategoryAxis*>(bars->chart()->axes(Qt::Vertical).first());
        QCOMPARE(names->count(), top + 1);
        QCOMPARE(names->at(0), "&lt;b&gt;.py");
        shown.clickValue(QPointF(1, top), bars);
        QCOMPARE(shown.files.takeFirst().first().toInt(), faultyFile);

        QTest::keyClick(&shown.find<QScrollBar>("coverageScrollBar"), Qt::Key_End);
        shown.settle();
        shown.clickValue({0.5, 0}, shown.series().first());
        QCOMPARE(shown.files.takeFirst().first().toInt(), fileCount - 1);
    }

    void costShowsBarsRangesAndTheOriginal()
    {
        CostChart chart;
        chart.setRows({{u"overlap"_s, 0, 1, 1, 1, {0.2, 0.1, 0.3}, {0.15, 0.25}, {0.2, 0.2}}});
        const QList<QAbstractSeries*> series = chart.chart().series();
        QCOMPARE(series.size(), 3);
        QList<double> heights;
        for (const QBarSet* bars : qobject_cast<QAbstractBarSeries*>(series[0])->barSets())
            heights << bars->at(0);
        QCOMPARE(heights, QList<double>({10, 15, 30, 20}));
        QCOMPARE(qobject_cast<QXYSeries*>(series[1])->at(1).y(), 25.0);
        QCOMPARE(qobject_cast<QXYSeries*>(series[2])->at(0).y(), 20.0);
    }

    void everyChartExportsWithItsAxisTitles()
    {
        const testing::Scratch folder;
        const QList<QByteArray> titles{"Principal component 1", "Lines, the most suspicious first", ">Lines<"};
        for (const Tab tab : {MapTab, MatrixTab, CoverageTab}) {
            const ShownCharts shown(tab);
            presetFileDialog({folder.path("chart.svg")});
            shown.find<QAction>("exportSvg").trigger();
            QVERIFY(testing::contentOf(folder.path("chart.svg")).contains(titles[tab]));
        }
    }

    void aRunWithNoLinesGivesEmptyCharts()
    {
        const auto nothing = localize(std::make_shared<const Run>(Run{{}, {}, {}, {{u"idle"_s, Outcome::Failed}}}));
        ShownCharts shown(MapTab, nothing);
        QCOMPARE(qobject_cast<QXYSeries*>(shown.series().last())->points(), QList<QPointF>({{0, 0}}));
        shown.charts.setCurrentIndex(MatrixTab);
        shown.find<QAction>("matrixZoomIn").trigger();
        QTest::mouseClick(&shown.find<MatrixView>(), Qt::LeftButton);
        QVERIFY(shown.tests.isEmpty());
        shown.charts.setCurrentIndex(CoverageTab);
        shown.settle();
        QCOMPARE(qobject_cast<QAbstractBarSeries*>(shown.series().first())->barSets().first()->count(), 0);
    }
};

TL_TEST(FaultChartsTest)
#include "fault_charts_test.moc"

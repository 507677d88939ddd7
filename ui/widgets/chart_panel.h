#pragma once

#include <QWidget>

#include <functional>

class QAbstractAxis;
class QAbstractSeries;
class QChart;
class QChartView;
class QValueAxis;

namespace tl {

/// A Qt chart in the application's colours, with PNG and SVG export.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    /// `title` is its accessible name, and the name of its export.
    ChartPanel(const QString& objectName, const QString& title);

    /// Empties the chart and lets `fill` add series and axes. `fill` is kept, and runs again when the palette
    /// changes, so it should own what it reads. Qt Charts reads labels as markup: escape users' text.
    void draw(std::function<void(QChart&)> fill);
    QChart& chart() const;

    /// For `fill`: an axis with a title.
    static QValueAxis* valueAxis(const QString& title, double least, double most, const QString& labelFormat = {});
    /// For `fill`: the same, with ticks at round numbers that are at least `leastStep` apart.
    static QValueAxis* roundAxis(const QString& title, double least, double most, double leastStep = 0);
    /// For `fill`: adds a series, and whichever of its axes the chart lacks.
    static void plot(QChart& chart, QAbstractSeries* series, QAbstractAxis* x, QAbstractAxis* y);
    /// For a series' hovered() signal: shows plain text at the pointer, or hides it.
    static void showTip(bool hovered, const QString& text);

protected:
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    QChartView* m_view;
    std::function<void(QChart&)> m_fill;
};

} // namespace tl

#include "ui/faults/charts/matrix_layout.h"

namespace tl {

namespace {

/// A band is at least this share of the tests high.
constexpr double leastBandShare = 0.06;
/// Of a pixel with a single hit among its cells.
constexpr double leastOpacity = 0.18;

std::vector<MatrixLayout::Band> bandsOf(const Localization& localization)
{
    std::vector<MatrixLayout::Band> bands;
    for (const TestKind kind : testKinds) {
        MatrixLayout::Band band{kind, bands.empty() ? 0 : bands.back().endRow()};
        for (int test = 0; test < std::ssize(localization.verdicts); ++test) {
            if (localization.spectrum->roles[test] != Role::Absent && kindOfTest(localization, test) == kind)
                band.tests.push_back(test);
        }
        if (band.tests.empty())
            continue;
        std::stable_sort(band.tests.begin(), band.tests.end(), [&](int first, int second) {
            return localization.verdicts[first].probability > localization.verdicts[second].probability;
        });
        band.rowsPerTest = qCeil(leastBandShare * localization.testCount().total() / std::ssize(band.tests));
        bands.push_back(std::move(band));
    }
    return bands;
}

/// Where the share `part` of `parts` starts in a run of `length`.
int startOfPart(int part, int parts, int length)
{
    return static_cast<int>((qint64{part} * length + parts - 1) / parts);
}

} // namespace

QSize MatrixLayout::size() const
{
    return {static_cast<int>(lineOfColumn.size()), bands.empty() ? 0 : bands.back().endRow()};
}

const MatrixLayout::Band& MatrixLayout::bandAt(int row) const
{
    return *std::find_if(bands.begin(), bands.end(), [row](const Band& band) { return row < band.endRow(); });
}

MatrixLayout layOutMatrix(const LocalizationPtr& localization, LineOrder order)
{
    MatrixLayout layout{localization, order, bandsOf(*localization)};
    if (order == LineOrder::BySource) {
        layout.lineOfColumn = localization->spectrum->lines;
    } else {
        for (const RankedLine& ranked : localization->lines)
            layout.lineOfColumn.push_back(ranked.line);
    }
    layout.columnOfLine.assign(localization->run().lines.size(), -1);
    for (int column = 0; column < std::ssize(layout.lineOfColumn); ++column)
        layout.columnOfLine[layout.lineOfColumn[column]] = column;
    return layout;
}

MatrixTile renderMatrix(const MatrixLayout& layout, const QRect& cells, QSize pixels, const KindColours& colours,
                        const Progress& progress)
{
    pixels = pixels.boundedTo(cells.size());
    if (pixels.isEmpty())
        return {};

    // Lines out of view are counted in a spare pixel, which saves the inner loop a branch.
    std::vector<int> pixelOfLine(layout.columnOfLine.size(), pixels.width());
    std::vector<int> columnsOfPixel(pixels.width());
    for (int column = 0; column < cells.width(); ++column) {
        const auto x = static_cast<int>(qint64{column} * pixels.width() / cells.width());
        pixelOfLine[layout.lineOfColumn[cells.left() + column]] = x;
        ++columnsOfPixel[x];
    }

    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    std::vector<int> hits;
    for (int y = 0; y < pixels.height(); ++y) {
        progress.check();
        const int firstRow = cells.top() + startOfPart(y, pixels.height(), cells.height());
        const MatrixLayout::Band& band = layout.bandAt(firstRow);
        const int endRow = std::min(band.endRow(), cells.top() + startOfPart(y + 1, pixels.height(), cells.height()));
        hits.assign(pixels.width() + 1, 0);
        for (int row = firstRow; row < endRow; ++row) {
            for (const Hit& hit : layout.localization->run().tests[band.testAt(row)].hits)
                ++hits[pixelOfLine[hit.line]];
        }

        const QRgb colour = colours.at(static_cast<std::size_t>(band.kind)).rgb();
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < pixels.width(); ++x) {
            const double share = static_cast<double>(hits[x]) / (columnsOfPixel[x] * (endRow - firstRow));
            const int alpha = hits[x] > 0 ? qRound(255 * std::lerp(leastOpacity, 1.0, share)) : 0;
            line[x] = qPremultiply(qRgba(qRed(colour), qGreen(colour), qBlue(colour), alpha));
        }
    }
    return {cells, image};
}

} // namespace tl

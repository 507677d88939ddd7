#pragma once

#include "core/corpus/corpus_file.h"

#include <QRectF>

namespace tl {

/// A line of one column, or of one cell of a table.
struct PdfLine {
    QString text;
    /// In points from the top left, turned so that the text runs from left to right.
    QRectF box;
    double firstWordWidth = 0;
    /// Whether all of it is in a typewriter's font.
    bool isMonospaced = false;
};

struct PdfPage {
    double height = 0;
    /// In reading order.
    std::vector<PdfLine> lines = {};
};

/// Whether `line` could be the next one of the same column.
bool isRightBelow(const PdfLine& above, const PdfLine& line);

std::vector<PdfPage> readPdfPages(const CorpusFile& file);

/// Takes out page numbers and running titles: the outer rows that, but for their digits, recur in one place.
void removeRunningLines(std::vector<PdfPage>& pages);

} // namespace tl

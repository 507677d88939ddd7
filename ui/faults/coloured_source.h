#pragma once

#include "core/base/progress.h"
#include "ui/widgets/theme.h"

#include <optional>
#include <vector>

namespace tl {

struct SourceLine {
    struct Piece {
        int length = 0;
        std::optional<theme::Hue> hue;
    };

    /// With spaces for its tabs.
    QString text;
    /// They follow each other from the start of the text, and what is left is plain.
    std::vector<Piece> pieces = {};
};

/// A file's lines, coloured by the syntax that its name suggests; none if it cannot be read.
std::vector<SourceLine> colouredSource(const QString& path, const Progress& progress);

} // namespace tl

#pragma once

#include "core/base/progress.h"
#include "ui/widgets/theme.h"

#include <optional>
#include <vector>

#include <QStringList>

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

/// A file's lines, coloured by the syntax that its name suggests.
std::vector<SourceLine> colouredSource(const QStringList& text, const QString& path, const Progress& progress);

} // namespace tl

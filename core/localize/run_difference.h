#pragma once

#include "core/localize/localization.h"

namespace tl {

/// How a run differs from an earlier one.
struct RunDifference {
    /// A suspect among the best of either run.
    struct Move {
        /// In the later run, or in the earlier one if the line is gone.
        LinePlace place;
        QString code;
        /// No value where it was no suspect.
        std::optional<Standing> before;
        std::optional<Standing> now;
    };

    QString earlierName;
    QStringList newlyFailing = {};
    QStringList mended = {};
    QStringList stillFailing = {};
    /// Those whose rank has changed. Lines are followed through the edits between the runs.
    std::vector<Move> moves = {};
};

RunDifference differenceOf(const Localization& earlier, const QString& earlierName, const Localization& later);

/// "3 → 1", with a dash where the line is no suspect.
QString moveText(const RunDifference::Move& move);

} // namespace tl

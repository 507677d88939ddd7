#pragma once

#include <QString>

#include <optional>

namespace tl {

/// What may be the number or the bullet of an item. Only the list around it can tell.
struct ListMarker {
    /// In the order of the groups of the pattern that finds them.
    enum Style { None, Word, Ordinal, Outline, Dot, Closing, Round, Square, Circled, Chinese, Bare, Letter, Bullet };

    Style style = None;
    /// Of "2.1", `number` is 2 and `subnumber` is 1. A bullet has neither.
    int number = 0;
    int subnumber = 0;
    /// As ListItem::number.
    QString label = {};
    qsizetype start = 0;
    /// Past the spaces that follow it.
    qsizetype end = 0;
    /// It could as well be an amount or a word: "2.5 litres", "3 items", "404: not found".
    bool isDoubtful = false;
};

/// The marker at the start of a trimmed line; its style is None if there is none.
ListMarker markerAtStart(const QString& line);

/// Of a list that is written on one line, the marker after `first`.
std::optional<ListMarker> nextMarkerInLine(const QString& line, const ListMarker& first);

} // namespace tl

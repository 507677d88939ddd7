#pragma once

#include <QString>

#include <vector>

namespace tl {

/// A step or an expected result, without its number and its label.
struct ListItem {
    /// As "2" or "2.1", whatever its style; empty if it has none.
    QString number = {};
    /// Empty for a number that stands alone.
    QString text = {};
    bool isExpected = false;
};

/// What a line break means in a text that has neither numbers nor bullets.
enum class LineBreaks { Wrap, EndItems };

/// The items of a plain text, which numbers, bullets or labels such as "Expected:" set apart.
std::vector<ListItem> splitStepList(const QString& text, LineBreaks breaks);

} // namespace tl

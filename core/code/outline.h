#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace tl::code {

/// A function or a class. Lines count from 1.
struct OutlineEntry {
    /// With the classes and functions around it: "Cache.stop".
    QString name;
    int first = 0;
    int last = 0;
    bool isFunction = true;
};

/// The functions of a source file, and its lines that hold code.
struct Outline {
    /// In the order of the file, so an entry comes after those around it. A function with no name belongs to the one
    /// around it.
    std::vector<OutlineEntry> entries = {};
    /// By line number. A comment, a lone bracket, a lone `else` and the inside of a string are no code.
    std::vector<bool> hasCode = {};
    /// Whether the grammar failed on a part of the file, whose functions may then be missing.
    bool hasErrors = false;

    /// The innermost; null for a line that is in none.
    const OutlineEntry* entryAt(int line) const;
};

/// No value for a file in a language that has no runner, or one that is past the parser's limits.
std::optional<Outline> outlineOf(const QString& path, const QString& text);

/// Whether a function only describes a value, as __repr__ does, and the code of a test does not ask for that.
bool describesUnasked(const QString& path, const QString& function, const QString& testCode);

} // namespace tl::code

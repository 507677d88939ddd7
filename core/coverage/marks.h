#pragma once

#include <QString>

#include <map>

namespace tl {

/// A line by its name, which outlives a reload. `file` is as in Run::files.
struct LinePlace {
    QString file;
    int line = 0;

    bool operator==(const LinePlace&) const = default;
    bool operator<(const LinePlace& other) const { return file != other.file ? file < other.file : line < other.line; }
};

enum class LineMark { Innocent, Faulty };

/// What the user has said about one run. It may name tests and lines that the run no longer has.
struct Marks {
    /// By test name: true where the user confirmed a test as coincidentally correct, false where they cleared it.
    std::map<QString, bool> verdicts = {};
    std::map<LinePlace, LineMark> lines = {};

    bool operator==(const Marks&) const = default;
};

} // namespace tl

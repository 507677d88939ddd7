#pragma once

#include <QString>

#include <vector>

namespace tl {

enum class Screen { Sources, Concepts, Graph, Recommend, Faults, Evaluate };

/// A place in the window. It names what it leads to, so it outlives the snapshot that it came from.
struct Link {
    enum class Kind { None, Concept, Function, Parameter, Step, Run, Test, Line, Folder };

    struct Node {
        Kind kind = Kind::None;
        /// As the graph names it.
        QString name;

        bool operator==(const Node&) const = default;
    };

    Screen screen = Screen::Sources;
    Kind kind = Kind::None;
    /// For a line, its file. For a folder, whose tests Faults offers to run, its path.
    QString name = {};
    int line = 0;
    /// For Screen::Graph: paths to show, each without the query, whose text is then `name`.
    std::vector<std::vector<Node>> paths = {};

    bool operator==(const Link&) const = default;
};

} // namespace tl

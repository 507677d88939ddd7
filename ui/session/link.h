#pragma once

#include <QString>

#include <vector>

namespace tl {

enum class Screen { Sources, Concepts, Graph, Recommend, Faults, Evaluate };

/// A place in the window. It names what it leads to, so it outlives the snapshot that it came from.
struct Link {
    enum class Kind { None, Concept, Function, Parameter, Step, Run, Test, Line, Folder, Case };

    struct Node {
        Kind kind = Kind::None;
        /// As the graph names it.
        QString name;

        bool operator==(const Node&) const = default;
    };

    Screen screen = Screen::Sources;
    Kind kind = Kind::None;
    /// For a line, its file. For a folder, whose tests Faults offers to run, its path. For a case of the backlog,
    /// its name, or nothing for the whole list.
    QString name = {};
    int line = 0;
    /// For Screen::Graph: paths to show, each without the query, whose text is then `name`.
    std::vector<std::vector<Node>> paths = {};
    /// For a folder: the test to show once its tests have run.
    QString test = {};

    bool operator==(const Link&) const = default;
};

} // namespace tl

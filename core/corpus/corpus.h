#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace tl {

/// Where something was read. `line` counts from 1, and is 0 if unknown.
struct Location {
    QString file = {};
    int line = 0;
};

struct Parameter {
    /// How an argument is passed for it. The numbers are stored in projects.
    enum class Kind {
        Unknown,
        Positional,
        PositionalOrKeyword,
        Keyword,
        /// It takes any number of further positional arguments.
        Variadic,
        VariadicKeyword,
        Block,
        /// Its argument is written inside the function's name, as in Robot's "Open ${count} Ports".
        Embedded,
    };

    QString name;
    QString description = {};
    QStringList values = {};
    Kind kind = Kind::Unknown;
    /// Both are as its source declares them.
    QString type = {};
    std::optional<QString> defaultValue = {};
};

/// What only a function's code tells. All of it is empty for a function that is known from a table or by name.
struct Definition {
    /// How it is called. The numbers are stored in projects.
    enum class Kind { Unknown, Function, Method, StaticMethod, Constructor, StepDefinition };

    /// "/suite/lib/cache.py::Cache.stop". Unlike the function's name, it does not depend on namesakes in other files,
    /// so what users record refers to it.
    QString identity = {};
    Kind kind = Kind::Unknown;
    /// The path by which tests import its module, package or library: "lib.cache".
    QString module = {};
    /// The class of a method.
    QString receiver = {};
    /// As its source declares it.
    QString returnType = {};
};

/// A function of the test library.
struct Function {
    /// Unique in a corpus. Of namesakes, the most used has the shortest name, so an import can change it.
    QString name;
    QString description = {};
    std::vector<Parameter> parameters = {};
    /// As its source declares it; empty where it came from a table.
    QString signature = {};
    /// The name of its language's profile, such as "python"; empty if unknown.
    QString language = {};
    Location location = {};
    Definition definition = {};
};

enum class StepRole { Unknown, Action, Check };

/// One occurrence of a step in a past test case.
struct Step {
    /// "file::test"
    QString testCase;
    QString text;
    QStringList functions = {};
    StepRole role = StepRole::Unknown;
    /// The calls that implemented it, as written; empty where it came from a table.
    QString code = {};
    Location location = {};
    /// Those calls taken apart, for unpackCalls(). They stay packed because few steps are ever asked for theirs.
    QByteArray calls = {};
};

/// A document reduced to prose. A line break ends a paragraph or continues one, as in plain text.
struct Document {
    QString name;
    QString text;
};

/// Terms that mean the same.
struct GlossaryEntry {
    QStringList terms;
    Location location = {};
};

/// What readers make of a team's files. A case's steps stand together and in order.
struct Corpus {
    std::vector<Document> documents;
    std::vector<Function> functions;
    std::vector<Step> steps;
    std::vector<GlossaryEntry> glossary;
    /// CoNLL-U files, whose relations replace ours for their sentences.
    std::vector<Document> parses;
};

} // namespace tl

#pragma once

#include <QStringList>

#include <vector>

namespace tl {

/// Where something was read. `line` counts from 1, and is 0 if unknown.
struct Location {
    QString file = {};
    int line = 0;
};

struct Parameter {
    QString name;
    QString description = {};
    QStringList values = {};
};

/// A function of the test library. Its qualified name identifies it.
struct Function {
    QString name;
    QString description = {};
    std::vector<Parameter> parameters = {};
    /// As its source declares it; empty where it came from a table.
    QString signature = {};
    /// "python", "ruby", "go" or "robot"; empty if unknown.
    QString language = {};
    Location location = {};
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

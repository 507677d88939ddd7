#pragma once

#include "core/graph/graph.h"

namespace tl {

/// A step of a test case, with the functions that implement it where they are known.
struct CaseStep {
    QString text;
    QStringList functions = {};
    /// "file::test". Empty stands for the query's own case.
    QString testCase = {};
};

/// Only so many of a file's earlier steps are context.
constexpr std::size_t stepsRemembered = 200;

struct Query {
    QString step;
    /// The earlier steps of its file, in order. Only those that name their functions count.
    std::vector<CaseStep> previous = {};
    /// "file::test", or only the file; empty if unknown.
    QString testCase = {};
};

/// The three meta-paths, and the earlier steps of the file.
enum class PathKind : quint8 { Description, Parameter, History, Context };
constexpr int pathKindCount = 4;

/// The name that JSON and the command line use. It is never translated.
QString nameOf(PathKind kind);

/// One value for each kind of path.
template <typename T>
struct ByPathKind {
    std::array<T, pathKindCount> values = {};

    T& operator[](PathKind kind) { return values[static_cast<int>(kind)]; }
    const T& operator[](PathKind kind) const { return values[static_cast<int>(kind)]; }
};

inline constexpr std::array allPathKinds = {PathKind::Description, PathKind::Parameter, PathKind::History,
                                            PathKind::Context};

inline constexpr std::array metaPaths = {PathKind::Description, PathKind::Parameter, PathKind::History};

struct RecommendOptions {
    /// One of rankerNames().
    QString ranker = QStringLiteral("evidence");
    /// The most results.
    int top = 10;
    /// The most paths to list for each result.
    int paths = 3;
    /// The kinds of path to follow.
    ByPathKind<bool> follow = {{true, true, true, true}};
    /// Only functions of these folders, files, modules or classes are listed; any, if there are none.
    QStringList within = {};
};

/// A stop on a path.
struct PathNode {
    QString name;
    /// Empty for words that are no concept.
    std::optional<NodeId> node = {};
};

/// One way from the query to a function.
struct Path {
    PathKind kind = PathKind::Description;
    /// The query itself is left out; the function is last.
    std::vector<PathNode> nodes;
    /// Under `evidence` its contribution to the score; under `tokter` the product of its edges' weights.
    double weight = 0;
    /// If it starts elsewhere than at the query's words: the place in signalTable() of what found it.
    std::optional<int> signal = {};
};

struct Recommendation {
    /// Its place in Corpus::functions, which is also its node.
    int function = 0;
    double score = 0;
    /// They sum to the score.
    ByPathKind<double> parts = {};
    /// Strongest first.
    std::vector<Path> paths = {};
    /// The chance that the step needs it. It never rises down the list.
    double probability = 0;
    /// What each signal of signalTable() adds to the score. Only `evidence` gives it, and only along with paths.
    std::vector<double> bySignal = {};
};

/// How far the first result can be trusted. With None, nothing fits, though weak results may be listed.
enum class Confidence : quint8 { None, Low, Medium, High };

inline constexpr std::array allConfidences = {Confidence::High, Confidence::Medium, Confidence::Low, Confidence::None};

/// "none", "low", "medium" or "high". It is never translated.
QString nameOf(Confidence confidence);

/// A word that the project never uses, and the one that it was taken for.
struct Correction {
    QString typed;
    QString meant;
};

struct Answer {
    /// Those linked directly to the query, in the order of its text.
    std::vector<NodeId> concepts;
    /// Best first. Empty if nothing matches.
    std::vector<Recommendation> results;
    /// The query's words that no function, step or concept has.
    QStringList unknownWords;
    std::vector<Correction> corrections;
    Confidence confidence = Confidence::None;
    /// The functions that the step probably needs, as places in Corpus::functions, best first. They are the first
    /// few results, or none if nothing fits.
    std::vector<int> proposed = {};
};

} // namespace tl

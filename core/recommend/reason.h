#pragma once

#include "core/recommend/answer.h"

namespace tl {

/// For the user: "Description", "Parameters", "Past steps" or "Earlier steps".
QString titleOf(PathKind kind);
QString titleOf(Confidence confidence);

/// What a path starts with: "static route", or "remove → delete" where it passes a related concept.
QString wordsOf(const Path& path);

/// Strong paths that differ in their kinds and words, for a small drawing; strongest first.
std::vector<const Path*> tellingPaths(const Recommendation& result, int count);

/// The paths of one kind that start with the same words.
struct EvidenceTerm {
    PathKind kind = PathKind::Description;
    QString words;
    /// The node that they start at, if any.
    std::optional<NodeId> node = {};
    /// Whether the words are the query's, and not another step or function.
    bool isOfQuery = true;
    double weight = 0;
    int paths = 0;
};

/// Heaviest first.
std::vector<EvidenceTerm> termsOfPaths(const Recommendation& result);

/// Why a function was recommended, in a sentence for each kind of path that matters. It reads the listed paths,
/// so ask for a few dozen.
QString reasonFor(const Recommendation& result);

/// Why there is no result, or which words were corrected or of no use. Empty if there is nothing to say.
QString remarksOn(const Answer& answer);

} // namespace tl

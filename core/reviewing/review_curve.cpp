#include "core/reviewing/review_curve.h"

#include "core/text/key_map.h"

namespace tl {
namespace {

constexpr std::size_t recentDecisions = 50;

} // namespace

std::vector<ReviewPoint> reviewCurve(const Knowledge& knowledge)
{
    KeyMap<int> frequencies(knowledge.candidates.size());
    double total = 0;
    for (const Candidate& candidate : knowledge.candidates) {
        frequencies.add(candidate.key, candidate.frequency);
        total += candidate.frequency;
    }
    const std::vector<Decision>& decisions = knowledge.review.decisions;
    std::vector<ReviewPoint> curve;
    double covered = 0;
    double kept = 0;
    for (std::size_t at = 0; at < decisions.size(); ++at) {
        covered += frequencies.value(termKey(decisions[at].term));
        kept += decisions[at].state != TermState::Rejected;
        if (at >= recentDecisions)
            kept -= decisions[at - recentDecisions].state != TermState::Rejected;
        curve.push_back(
            {total > 0 ? covered / total : 0, kept / static_cast<double>(std::min(at + 1, recentDecisions))});
    }
    return curve;
}

} // namespace tl

#pragma once

#include "core/base/progress.h"
#include "core/text/key_map.h"
#include "core/text/tokens.h"

namespace tl {

/// How often each word, and each frequent run of words, occurs outside repeated clauses.
class PhraseCounts {
public:
    /// A run has at most four words or six Chinese characters, and never crosses a clause.
    /// `visit` sees each occurrence of a word, and of a run that may occur `least` times, by its first token and
    /// length.
    PhraseCounts(Tokens corpus, int least, const Progress& progress,
                 const std::function<void(std::uint32_t first, int count, TermKey key)>& visit);

    /// Of a phrase that occurs `frequency` times: the pointwise mutual information of its weakest split, in bits.
    double mutualInformation(Tokens phrase, int frequency) const;

private:
    KeyMap<int> m_counts;
    double m_total = 0;
};

} // namespace tl

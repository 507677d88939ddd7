#pragma once

#include "core/base/tr.h"
#include "core/localize/localization.h"

namespace tl::testing {

using Counts = std::vector<std::uint32_t>;

/// Builds a run over one file from rows of execution counts.
class CountedRun {
public:
    CountedRun& add(Outcome outcome, const Counts& counts, int times = 1)
    {
        while (m_run.lines.size() < counts.size())
            m_run.lines.push_back({0, static_cast<int>(m_run.lines.size()) + 1});
        std::vector<Hit> hits;
        for (std::uint32_t line = 0; line < counts.size(); ++line) {
            if (counts[line] > 0)
                hits.push_back({line, counts[line]});
        }
        for (; times > 0; --times)
            m_run.tests.push_back({QString::number(m_run.tests.size()), outcome, hits});
        return *this;
    }

    LocalizationPtr localized(const QString& detector = u"none"_s, const DetectorOptions& options = {}) const
    {
        return localize(std::make_shared<const Run>(m_run), {.detector = detector, .ensemble = options});
    }

private:
    Run m_run{{u"a.c"_s}, {}, {}, {}};
};

} // namespace tl::testing

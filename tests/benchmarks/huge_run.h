#pragma once

#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/coverage/run.h"

namespace tl::benchmark {

constexpr int hugeTests = 10'000;
constexpr int hugeLines = 100'000;
constexpr std::uint32_t plantedFault = 54'321;

/// 10,000 tests × 100,000 lines, with 5% of the cells hit at random. Half of the tests that run the fault fail.
inline Run hugeRun()
{
    constexpr int linesPerFile = 500;
    constexpr int linesPerFunction = 20;
    constexpr std::uint32_t meanGap = 20;
    Run run;
    for (int line = 0; line < hugeLines; ++line) {
        if (line % linesPerFile == 0)
            run.files << u"src/module%1.cpp"_s.arg(run.files.size(), 3, 10, QChar(u'0'));
        if (line % linesPerFunction == 0)
            run.functions << u"function%1"_s.arg(run.functions.size());
        run.lines.push_back({line / linesPerFile, line % linesPerFile + 1, line / linesPerFunction});
    }
    Random random(1);
    for (int index = 0; index < hugeTests; ++index) {
        TestRecord& test = run.tests.emplace_back(TestRecord{u"test%1"_s.arg(index), Outcome::Passed});
        for (std::uint32_t line = random.below(meanGap); line < hugeLines; line += 1 + random.below(2 * meanGap - 1)) {
            test.hits.push_back({line, 1 + random.below(9)});
            if (line == plantedFault && random.below(2) == 0)
                test.outcome = Outcome::Failed;
        }
        test.hits.shrink_to_fit();
    }
    return run;
}

} // namespace tl::benchmark

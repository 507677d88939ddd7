#pragma once

#include "core/base/tr.h"
#include "core/localize/localization.h"

namespace tl::testing {

/// A run drawn as rows such as "F 1100": the outcome (P, F or S for skipped), then a count for each line.
/// The tests are t0, t1, …, and the lines are those of a.c, from 1.
inline Run drawnRun(const QStringList& rows)
{
    Run run;
    run.files = {u"a.c"_s};
    for (int number = 1; number <= rows.first().size() - 2; ++number)
        run.lines.push_back({0, number});
    for (const QString& row : rows) {
        const Outcome outcome = row[0] == u'P' ? Outcome::Passed : row[0] == u'F' ? Outcome::Failed : Outcome::Skipped;
        TestRecord& test = run.tests.emplace_back(TestRecord{u"t%1"_s.arg(run.tests.size()), outcome});
        for (std::uint32_t line = 0; line < run.lines.size(); ++line) {
            if (const auto count = static_cast<std::uint32_t>(row[line + 2].digitValue()); count > 0)
                test.hits.push_back({line, count});
        }
    }
    return run;
}

inline LocalizationPtr localized(Run run, const LocalizeOptions& options = {}, const Marks& marks = {})
{
    return localize(std::make_shared<const Run>(std::move(run)), options, marks);
}

/// The fault is on line 2, which t2 runs and yet passes.
inline Run faultyRun()
{
    return drawnRun({u"F 11100"_s, u"F 11010"_s, u"P 11001"_s, u"P 10100"_s, u"P 10010"_s, u"P 10001"_s});
}

inline Marks markOf(int number, LineMark mark)
{
    return {{}, {{{u"a.c"_s, number}, mark}}};
}

} // namespace tl::testing

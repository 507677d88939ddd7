#include "core/coverage/isolated.h"

#include "core/coverage/input_files.h"

namespace tl {

IsolatedTest readIsolatedTest(const QString& folder, const QString& name, const Progress& progress)
{
    IsolatedTest test;
    formats::Reading reading{{{folder}}, progress.silent()};
    reading.builder.test(name);
    for (const RunInput& input : findRunInputs(reading.request, reading.warnings, reading.progress)) {
        input.format->read(input.stamp.path, reading);
        if (input.format->kind == RunFileKind::Results)
            test.result = TestResult{{}, name};
    }
    for (const TestResult& result : reading.results)
        fold(*test.result, result);
    for (DraftTest& draft : reading.builder.tests())
        draft.record.name = name;
    test.run = std::move(reading.builder).finish(progress);
    test.dropsThrowingLines = reading.traits.dropsThrowingLines;
    test.warnings = std::move(reading.warnings);
    return test;
}

} // namespace tl

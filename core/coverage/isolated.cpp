#include "core/coverage/isolated.h"

#include "core/coverage/input_files.h"

namespace tl {

IsolatedTest readIsolatedTest(const QString& folder, const QString& name, const Progress& progress)
{
    IsolatedTest test;
    formats::ReaderContext context{{{folder}}, progress.silent()};
    context.builder.test(name);
    for (const RunInput& input : findRunInputs(context.request, context.warnings, context.progress)) {
        input.format->read(input.stamp.path, context);
        if (input.format->kind == RunFileKind::Results)
            test.result = TestResult{{}, name};
    }
    for (const TestResult& result : context.results)
        fold(*test.result, result);
    for (DraftTest& draft : context.builder.tests())
        draft.record.name = name;
    test.run = std::move(context.builder).finish(progress);
    test.dropsThrowingLines = context.traits.dropsThrowingLines;
    test.warnings = std::move(context.warnings);
    return test;
}

} // namespace tl

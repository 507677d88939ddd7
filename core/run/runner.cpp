#include "core/run/runner.h"

#include "core/base/tr.h"
#include "core/run/runners/ctest_runner.h"
#include "core/run/runners/go_runner.h"
#include "core/run/runners/java_runners.h"
#include "core/run/runners/javascript_runners.h"
#include "core/run/runners/python_runners.h"

#include <array>

namespace tl {

std::span<const RunnerKind* const> runners()
{
    static const std::array all = {
        &pytestRunner, &unittestRunner, &jestRunner,   &vitestRunner, &mochaRunner,
        &goRunner,     &mavenRunner,    &gradleRunner, &ctestRunner,
    };
    return all;
}

const RunnerKind& runnerNamed(const QString& name)
{
    for (const RunnerKind* runner : runners()) {
        if (name == QLatin1StringView(runner->name))
            return *runner;
    }
    throw Error(Tr::tr("There is no runner called '%1'.").arg(name));
}

} // namespace tl

#include "core/debugging/diagnosing.h"

#include "core/source/run_source.h"

namespace tl {

Recording recordFolder(const Suite& suite, const SuiteOptions& options, const SuiteWatcher& watcher,
                       const Progress& progress)
{
    const QString hash = hashOfSources(suite.folder, progress);
    Recording recording = runSuite(suite, options, watcher, progress);
    recording.origin.suite.sourceHash = hash;
    attachSource(recording, recording.origin.suite.isComplete ? progress : Progress());
    return recording;
}

} // namespace tl

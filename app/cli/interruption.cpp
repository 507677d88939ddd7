#include "interruption.h"

#include "terminal.h"

#include "core/base/system.h"

namespace tl::cli {

Interruption::Interruption()
    : m_progress(std::bind_front(&Progress::report, terminalProgress()), m_stop.get_token()),
      // A signal handler may only set a flag, so a thread passes it on.
      m_watcher([this, &interrupted = os::catchInterrupts()](const std::stop_token& done) {
          while (!done.stop_requested() && !interrupted)
              std::this_thread::sleep_for(std::chrono::milliseconds(10));
          if (interrupted)
              m_stop.request_stop();
      })
{
}

} // namespace tl::cli

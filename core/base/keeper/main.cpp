// testloom-keeper PARENT_PID MEMORY_LIMIT PROGRAM [ARGUMENT…]
//
// Stands between Testloom and a program that it runs. It adopts the program's orphans, and kills them all when the
// program ends, on SIGUSR1, and when the thread that started it is gone. It passes SIGTERM on to the program's process
// group, and ends as the program did. It uses no Qt, so that it starts at once.

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

constexpr int killAllSignal = SIGUSR1;

/// Returns whether there was one.
bool killOwnChildren()
{
    std::FILE* list = std::fopen("/proc/thread-self/children", "r");
    if (!list)
        return false;
    bool hasChild = false;
    for (pid_t child = 0; std::fscanf(list, "%d", &child) == 1; hasChild = true)
        kill(child, SIGKILL);
    std::fclose(list);
    return hasChild;
}

/// Returns the program's status, as waitpid() gives it.
int waitForProgram(pid_t program, const sigset_t& signalSet)
{
    while (true) {
        const int received = sigwaitinfo(&signalSet, nullptr);
        if (received == SIGTERM)
            kill(-program, SIGTERM);
        if (received == killAllSignal) {
            kill(-program, SIGKILL);
            kill(program, SIGKILL);
        }
        int status = 0;
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == program)
                return status;
        }
    }
}

[[noreturn]] void keep(pid_t program, const sigset_t& signalSet)
{

    const int status = waitForProgram(program, signalSet);
    kill(-program, SIGKILL);
    while (killOwnChildren())
        waitpid(-1, nullptr, 0);
    if (WIFSIGNALED(status)) {
        sigset_t only;
        sigemptyset(&only);
        sigaddset(&only, WTERMSIG(status));
        std::signal(WTERMSIG(status), SIG_DFL);
        sigprocmask(SIG_UNBLOCK, &only, nullptr);
        kill(getpid(), WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}

void setLimit(int resource, rlim_t value)
{
    const rlimit limit{value, value};
    setrlimit(resource, &limit);
}

} // namespace

int main(int argc, char** argv)
{
    constexpr int cannotStart = 127;
    sigset_t signalSet;
    sigemptyset(&signalSet);
    for (const int number : {SIGCHLD, SIGTERM, killAllSignal})
        sigaddset(&signalSet, number);
    sigprocmask(SIG_BLOCK, &signalSet, nullptr);
    setsid();
    // Under another name it survives a `pkill testloom`, and can clean up after it.
    prctl(PR_SET_NAME, "test-keeper");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, killAllSignal);
    // A core dump would land in the user's folder.
    setLimit(RLIMIT_CORE, 0);
    const pid_t program = argc > 3 && getppid() == std::atoi(argv[1]) ? fork() : -1;
    if (program < 0)
        return cannotStart;
    if (program > 0)
        keep(program, signalSet);

    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (const rlim_t memoryLimit = std::strtoull(argv[2], nullptr, 10); memoryLimit > 0)
        setLimit(RLIMIT_DATA, memoryLimit);
    sigprocmask(SIG_UNBLOCK, &signalSet, nullptr);
    execvp(argv[3], argv + 3);
    std::perror(argv[3]);
    return cannotStart;
}

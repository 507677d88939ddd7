// Runs a program's main() many times, and loads it once. A request is the number of words and then the words, each
// ended by a NUL. The answer follows the child's output: "testloom-status:", its wait status, and a line end.

#include "runtime.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 4096 };

/// They outlast main(), and their buffers serve the next request.
static char* requestWords[MOST_WORDS];
static size_t wordSizes[MOST_WORDS];

static bool readWord(FILE* requests, int index)
{
    return index < MOST_WORDS - 1 && getdelim(&requestWords[index], &wordSizes[index], 0, requests) > 0;
}

/// Returns the number of words.
static int readRequest(FILE* requests)
{
    if (!readWord(requests, 0))
        _exit(EXIT_SUCCESS);
    const int count = (int)strtol(requestWords[0], NULL, 10);
    for (int i = 0; i < count; ++i) {
        if (!readWord(requests, i))
            _exit(EXIT_FAILURE);
    }
    return count;
}

static bool hasThreads(void)
{
    const nlink_t linksWithOneThread = 3;
    struct stat tasks;
    return stat("/proc/self/task", &tasks) == 0 && tasks.st_nlink > linksWithOneThread;
}

static void answer(pid_t child)
{
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        _exit(EXIT_FAILURE);
    sigset_t pending;
    if (sigpending(&pending) == 0 && sigismember(&pending, SIGTERM))
        _exit(EXIT_FAILURE);
    dprintf(STDOUT_FILENO, "testloom-status:%d\n", status);
}

void testloomServe(int* count, char*** words)
{
    FILE* requests = fdopen(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "r");
    if (!requests || !freopen("/dev/null", "r", stdin))
        _exit(EXIT_FAILURE);
    fflush(NULL);
    // At the time limit the child must have time to save its stack.
    sigset_t termination;
    sigset_t usual;
    sigemptyset(&termination);
    sigaddset(&termination, SIGTERM);
    sigprocmask(SIG_BLOCK, &termination, &usual);
    const bool isThreaded = hasThreads();
    while (true) {
        *count = readRequest(requests);
        const pid_t child = fork();
        if (child == 0)
            break;
        answer(child);
    }
    fclose(requests);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    free(requestWords[*count]);
    requestWords[*count] = NULL;
    *words = requestWords;
    // The threads that static constructors started are not in a fork.
    if (isThreaded)
        execv(requestWords[0], requestWords);
}

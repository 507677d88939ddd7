// Saves the stack of a program that a signal ends.

#include "runtime.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <unwind.h>

enum { MOST_FRAMES = 100, HANDLER_STACK_BYTES = 256 * 1024 };

struct Walk {
    int file;
    int frames;
};

static _Unwind_Reason_Code saveFrame(struct _Unwind_Context* context, void* data)
{
    struct Walk* walk = data;
    int isInterrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &isInterrupted);
    // A return address may belong to the line after the call.
    if (!isInterrupted)
        --address;
    struct Module module;
    if (testloomFindModule(address, &module)) {
        // dprintf() would allocate, and the heap may be what is broken.
        char text[sizeof module + sizeof "0123456789abcdef \n"];
        const int size = snprintf(text, sizeof text, "%" PRIxPTR " %s\n", address - module.bias, module.path);
        if (write(walk->file, text, size) != size)
            return _URC_END_OF_STACK;
    }
    return ++walk->frames < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void testloomSaveStack(void)
{
    const char* folder = getenv("TESTLOOM_RESULTS");
    if (!folder)
        return;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/stack", folder);
    struct Walk walk = {open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR), 0};
    _Unwind_Backtrace(saveFrame, &walk);
    close(walk.file);
}

static void onFatalSignal(int number)
{
    testloomSaveStack();
    raise(number);
}

__attribute__((constructor(101))) static void catchFatalSignals(void)
{
    // After a stack overflow the handler needs a stack of its own.
    static char handlerStack[HANDLER_STACK_BYTES];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = handlerStack, .ss_size = sizeof handlerStack}, NULL);
    const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGTERM};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; ++i) {
        // A sanitizer's report says more than ours.
        struct sigaction action;
        if (sigaction(numbers[i], NULL, &action) != 0 || action.sa_handler != SIG_DFL)
            continue;
        action.sa_handler = onFatalSignal;
        action.sa_flags = SA_ONSTACK | SA_RESETHAND;
        sigaction(numbers[i], &action, NULL);
    }
}

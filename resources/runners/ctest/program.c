// Linked into every program, around its main(). Static constructors and destructors run outside, and leave no marks.

#include "runtime.h"

#include <stdlib.h>
#include <unistd.h>

int realMain(int count, char** words, char** variables) __asm__("__real_main");
int wrappedMain(int count, char** words) __asm__("__wrap_main");

static struct Marks* deferred;
static bool hasBegun;
static bool hasReturned;

bool testloomDeferMarks(struct Marks* marks)
{
    if (hasBegun)
        return false;
    marks->next = deferred;
    deferred = marks;
    return true;
}

static void finish(int status, void* unused)
{
    (void)unused;
    if (status != 0 && !hasReturned)
        testloomSaveStack();
    for (const struct Marks* marks = deferred; marks; marks = marks->next)
        marks->stop();
}

int wrappedMain(int count, char** words)
{
    if (getenv("TESTLOOM_FORK_SERVER")) {
        unsetenv("TESTLOOM_FORK_SERVER");
        testloomServe(&count, &words);
    }
    hasBegun = true;
    for (const struct Marks* marks = deferred; marks; marks = marks->next)
        marks->start();
    on_exit(finish, NULL);
    const int status = realMain(count, words, environ);
    hasReturned = true;
    return status;
}

#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#define HIDDEN __attribute__((visibility("hidden")))

/// A program or a shared library.
struct Module {
    char path[PATH_MAX];
    /// What the loader added to the addresses in its file.
    uintptr_t bias;
};

/// Finds the module in which an address lies.
HIDDEN bool testloomFindModule(uintptr_t address, struct Module* module);

/// Lets the program decide when a module's marks count.
struct Marks {
    void (*start)(void);
    void (*stop)(void);
    struct Marks* next;
};

/// Programs define this. It returns false once main() has begun.
__attribute__((weak)) bool testloomDeferMarks(struct Marks* marks);

/// Writes the file "stack" in the folder TESTLOOM_RESULTS: for each frame an address in hex, a space and its module.
HIDDEN void testloomSaveStack(void);

/// Forks for each request on standard input, and returns in the child with the request's words.
HIDDEN void testloomServe(int* count, char*** words);

// Linked into every program and shared library. It maps the module's marks onto a new file in the folder
// TESTLOOM_RESULTS, so they are saved however the process ends. The module's path follows them in the file.

#include "runtime.h"
#include "sections.h"

#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#if defined(__x86_64__)
#define WHOLE_PAGE ".p2align 12\n.byte 0\n.popsection\n"
#else
#define WHOLE_PAGE ".p2align 16\n.byte 0\n.popsection\n"
#endif

__asm__(MARKS_SECTION WHOLE_PAGE END_SECTION WHOLE_PAGE);
extern HIDDEN char marksStart[] __asm__("__start_testloom_marks");
extern HIDDEN char marksEnd[] __asm__("__start_testloom_marks_end");

struct Search {
    uintptr_t address;
    struct Module* module;
};

static int takeIfItHolds(struct dl_phdr_info* loaded, size_t size, void* data)
{
    (void)size;
    const struct Search* search = data;
    for (int i = 0; i < loaded->dlpi_phnum; ++i) {
        const ElfW(Phdr)* segment = &loaded->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && search->address - loaded->dlpi_addr - segment->p_vaddr < segment->p_memsz) {
            search->module->bias = loaded->dlpi_addr;
            return realpath(*loaded->dlpi_name ? loaded->dlpi_name : "/proc/self/exe", search->module->path) != NULL;
        }
    }
    return 0;
}

bool testloomFindModule(uintptr_t address, struct Module* module)
{
    return dl_iterate_phdr(takeIfItHolds, &(struct Search){address, module}) != 0;
}

static size_t marksSize(void)
{
    return (uintptr_t)marksEnd - (uintptr_t)marksStart;
}

static void start(void)
{
    const char* folder = getenv("TESTLOOM_RESULTS");
    struct Module module;
    if (!folder || !testloomFindModule((uintptr_t)marksStart, &module))
        return;
    // What has run so far ran to load the module.
    for (char* mark = marksStart; (mark = memchr(mark, RUN, (uintptr_t)marksEnd - (uintptr_t)mark));)
        *mark = NOT_RUN;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/marks-XXXXXX", folder);
    const int file = mkostemp(path, O_CLOEXEC);
    if (file < 0)
        return;
    if (write(file, marksStart, marksSize()) == (ssize_t)marksSize() && dprintf(file, "%c%s", 0, module.path) > 0)
        (void)mmap(marksStart, marksSize(), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0);
    close(file);
}

static void stop(void)
{
    (void)mmap(marksStart, marksSize(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
}

__attribute__((constructor)) static void load(void)
{
    static struct Marks marks = {start, stop, NULL};
    if (!testloomDeferMarks || !testloomDeferMarks(&marks))
        start();
}

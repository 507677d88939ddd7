// The compiler runs this in place of `as`. It puts a probe before the code of each line that lies in the folder
// TESTLOOM_SOURCES, and hands the result to the real assembler. A probe is one store, which changes no register or
// flag.

#include "sections.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#if defined(__x86_64__)
#define PROBE "\tmovb $%1$d, .Ltestloom_%2$zu_%3$zu(%%rip)\n"
#elif defined(__aarch64__)
#define PROBE                                                                                                          \
    "\tstp x16, x17, [sp, -16]!\n\tmov w17, %1$d\n\tadrp x16, .Ltestloom_%2$zu_%3$zu\n"                                \
    "\tstrb w17, [x16, :lo12:.Ltestloom_%2$zu_%3$zu]\n\tldp x16, x17, [sp], 16\n"
#else
#error "Testloom records C and C++ on x86-64 and AArch64 only."
#endif

struct Source {
    /// Null for a file that gets no probes.
    char* path;
    bool* hasProbe;
    size_t lineCount;
};

static struct Source* sources;
static size_t sourceCount;

/// Makes room for the item at `index`. New items are zero.
static void* grown(void* items, size_t* count, size_t index, size_t itemSize)
{
    if (index < *count)
        return items;
    const size_t newCount = 2 * (index + 1);
    char* bytes = realloc(items, newCount * itemSize);
    if (!bytes)
        abort();
    memset(bytes + *count * itemSize, 0, (newCount - *count) * itemSize);
    *count = newCount;
    return bytes;
}

static bool startsWith(const char* text, const char* start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/// A framework's code for reporting runs in failing tests alone, so a copy of it in the project would rank first.
static bool isProjectFile(const char* path)
{
    static const char* const foreign[] = {
        "/testloom-build/", "/gtest/",  "/gmock/",    "/googletest",         "/googlemock", "/gtest-",
        "/gtest.h",         "/catch2/", "/catch.hpp", "/catch_amalgamated.", "/doctest.h",  "/unity.c"};
    const char* folder = getenv("TESTLOOM_SOURCES");
    if (!folder || !startsWith(path, folder))
        return false;
    for (size_t i = 0; i < sizeof foreign / sizeof *foreign; ++i) {
        if (strcasestr(path + strlen(folder), foreign[i]))
            return false;
    }
    return true;
}

/// Decodes, in place, the path of a .file directive: one string, or a folder and a name.
static char* decodedPath(char* text)
{
    char* end = text;
    for (const char* next = strchr(text, '"'); next; next = strchr(next + 1, '"')) {
        if (*++next == '/')
            end = text;
        else if (end != text)
            *end++ = '/';
        while (*next != '"') {
            if (*next == '\\' && isdigit(*++next)) {
                *end++ = (char)strtol((char[]){next[0], next[1], next[2], 0}, NULL, 8);
                next += 3;
            } else {
                *end++ = *next++;
            }
        }
    }
    *end = 0;
    return text;
}

static void addSource(char* operands)
{
    const size_t number = strtoul(operands, &operands, 10);
    sources = grown(sources, &sourceCount, number, sizeof *sources);
    char* path = realpath(decodedPath(operands), NULL);
    if (path && isProjectFile(path))
        sources[number].path = path;
    else
        free(path);
}

static void addProbe(size_t file, size_t line, FILE* output)
{
    if (line == 0 || file >= sourceCount || !sources[file].path)
        return;
    struct Source* source = &sources[file];
    source->hasProbe = grown(source->hasProbe, &source->lineCount, line, sizeof(bool));
    source->hasProbe[line] = true;
    fprintf(output, PROBE, RUN, file, line);
}

static void copyWithProbes(FILE* input, FILE* output)
{
    size_t file = 0;
    size_t line = 0;
    char* text = NULL;
    for (size_t size = 0; getline(&text, &size, input) > 0;) {
        // An indirect jump must land on its landing instruction, so there the probe comes second.
        const bool isInstruction =
            text[0] == '\t' && islower(text[1]) && !startsWith(text, "\tendbr") && !startsWith(text, "\thint");
        if (isInstruction || startsWith(text, "#APP") || startsWith(text, "\t#APP")) {
            addProbe(file, line, output);
            line = 0;
        }
        fputs(text, output);
        if (startsWith(text, "\t.loc") && isspace(text[strlen("\t.loc")])) {
            char* operands = text + strlen("\t.loc");
            file = strtoul(operands, &operands, 10);
            line = strtoul(operands, NULL, 10);
        } else if (startsWith(text, "\t.file")) {
            addSource(text + strlen("\t.file"));
        }
    }
    free(text);
}

static void writeTables(FILE* output)
{
    fputs(MARKS_SECTION, output);
    for (size_t file = 0; file < sourceCount; ++file) {
        if (!sources[file].hasProbe)
            continue;
        fputs(".asciz \"" TABLE_START, output);
        for (const char* letter = sources[file].path; *letter; ++letter)
            fprintf(output, "\\%03o", (unsigned char)*letter);
        fputs("\"\n", output);
        for (size_t line = 0; line < sources[file].lineCount; ++line) {
            if (sources[file].hasProbe[line])
                fprintf(output, ".Ltestloom_%zu_%zu: .ascii \"%c%zu\"\n", file, line, NOT_RUN, line);
        }
        fputs(".byte 0\n", output);
    }
    fputs(".popsection\n" END_SECTION ".popsection\n", output);
}

/// Opens the input file, and takes it out of the words. With -pipe there is none.
static FILE* takeInput(int count, char** words)
{
    for (int i = 1; i < count; ++i) {
        const char* extension = strrchr(words[i], '.');
        if (extension && strcmp(extension, ".s") == 0) {
            FILE* input = fopen(words[i], "r");
            memmove(words + i, words + i + 1, (count - i) * sizeof *words);
            return input;
        }
    }
    return stdin;
}

int main(int count, char** words)
{
    FILE* input = takeInput(count, words);
    FILE* output = fdopen(memfd_create("assembly", 0), "w+");
    if (input && output) {
        copyWithProbes(input, output);
        writeTables(output);
        words[0] = "as";
        if (fseek(output, 0, SEEK_SET) == 0 && dup2(fileno(output), STDIN_FILENO) == STDIN_FILENO)
            execvp(words[0], words);
    }
    perror("as");
    return EXIT_FAILURE;
}

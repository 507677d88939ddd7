#pragma once

// Each object file has a table for each source file with code in it: TABLE_START, the path, a NUL, for each line a mark
// and the line's number, and another NUL. A line's probe turns its mark from NOT_RUN to RUN.
#define TABLE_START "testloom-lines:"
enum { NOT_RUN = ' ', RUN = 1 };

// The linker joins the tables in the first section. The second follows it, so that they have whole pages to themselves.
#define MARKS_SECTION ".pushsection testloom_marks,\"aw\",%progbits\n"
#define END_SECTION ".pushsection testloom_marks_end,\"aw\",%progbits\n"

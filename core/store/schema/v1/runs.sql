-- A run of a test suite: coverage and results that were read together.
CREATE TABLE run (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    name             TEXT NOT NULL UNIQUE COLLATE NOCASE,
    imported         INTEGER NOT NULL,  -- milliseconds since 1970
    source_root      TEXT NOT NULL,     -- a local folder, or ''
    lists_unexecuted INTEGER NOT NULL,  -- 1 if run_line has the executable lines that no test ran
    origin           TEXT NOT NULL      -- JSON: the request, its files' stamps, what was unmatched, and the warnings
);

-- Here and below, a position counts from 0 within its run.
CREATE TABLE run_file (
    run      INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    position INTEGER NOT NULL,  -- in the order of the paths' UTF-16 code units
    path     TEXT NOT NULL,
    PRIMARY KEY (run, position)
) WITHOUT ROWID;

CREATE TABLE run_function (
    run      INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (run, position)
) WITHOUT ROWID;

CREATE TABLE run_line (
    run      INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    position INTEGER NOT NULL,  -- in the order of file, then number
    file     INTEGER NOT NULL,  -- a position in run_file
    number   INTEGER NOT NULL,
    function INTEGER NOT NULL,  -- a position in run_function, or -1
    PRIMARY KEY (run, position)
) WITHOUT ROWID;

-- `hits` is unsigned LEB128 numbers. For each line that the test ran: twice the number of positions skipped since the
-- last such line, plus 1 if its count is not 1; then, in that case only, the count.
CREATE TABLE run_test (
    run      INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name     TEXT NOT NULL,
    outcome  TEXT NOT NULL,  -- pass, fail, error, skip, flaky or unknown
    failure  TEXT NOT NULL,  -- the message and stack trace, as reported
    hits     BLOB NOT NULL,
    PRIMARY KEY (run, position)
);

-- The user's word. It is keyed by names, so that it outlives a reload.
CREATE TABLE run_verdict (
    run          INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    test         TEXT NOT NULL,
    coincidental INTEGER NOT NULL,  -- 1: confirmed as coincidentally correct; 0: cleared
    PRIMARY KEY (run, test)
) WITHOUT ROWID;

CREATE TABLE run_line_mark (
    run  INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    file TEXT NOT NULL,
    line INTEGER NOT NULL,
    mark TEXT NOT NULL,  -- innocent or faulty
    PRIMARY KEY (run, file, line)
) WITHOUT ROWID;

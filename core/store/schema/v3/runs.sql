-- The text of a file when the run was made, as UTF-8 in Qt's qCompress() format. NULL if it was not found.
ALTER TABLE run_file ADD source BLOB;

-- Where a test is defined and how it ran. Only a run that Testloom made itself knows these.
ALTER TABLE run_test ADD file TEXT NOT NULL DEFAULT '';
ALTER TABLE run_test ADD line INTEGER NOT NULL DEFAULT 0;
ALTER TABLE run_test ADD microseconds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE run_test ADD timed_out INTEGER NOT NULL DEFAULT 0;
-- The source of the test, where it was found.
ALTER TABLE run_test ADD code TEXT NOT NULL DEFAULT '';

-- A change of the source that an experiment has tried.
CREATE TABLE run_trial (
    run         INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    position    INTEGER NOT NULL,  -- in the order in which they were first tried
    file        INTEGER NOT NULL,  -- a position in run_file
    kind        INTEGER NOT NULL,  -- Change::Kind
    line        INTEGER NOT NULL,
    start       INTEGER NOT NULL,  -- in UTF-16 units of the file's source
    old_text    TEXT NOT NULL,
    new_text    TEXT NOT NULL,
    built       INTEGER NOT NULL,
    whole_suite INTEGER NOT NULL,
    effects     BLOB NOT NULL,     -- as run_test.hits, with a test for each line and its Effect + 1 for each count
    PRIMARY KEY (run, position)
);
ALTER TABLE run ADD trial_milliseconds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE run ADD trial_obstacle TEXT NOT NULL DEFAULT '';
